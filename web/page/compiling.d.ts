/** The module, which launch.js has the launch worker fetch before main.js has loaded. */
declare var compiling: Promise<WebAssembly.Module>;
