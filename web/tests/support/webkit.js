// WebKitGTK under Xvfb, driven by WebDriver. It is the engine that Safari is built on, but is not Safari.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Host } from "./host.js";
import { boardOf, buttonNames, PATIENCE, until } from "./reading.js";

export class WebKit {
  /** @type {import("node:child_process").ChildProcess[]} */
  #processes = [];
  #home = mkdtempSync(join(tmpdir(), "soldiers-webkit-"));
  #address = "";

  async start() {
    const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "600x1000x24", "-nolisten", "tcp"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.#processes.push(display);
    const [number] = await once(display.stdout, "data");
    // The driver cannot choose a free port itself.
    const spare = await Host.start();
    spare.stop();
    const env = {
      PATH: process.env.PATH,
      HOME: this.#home,
      DISPLAY: `:${String(number).trim()}`,
      LANG: "C.UTF-8",
      NO_AT_BRIDGE: "1",
    };
    this.#processes.unshift(
      spawn("WebKitWebDriver", [`--port=${new URL(spare.origin).port}`], { env, stdio: "ignore" }),
    );
    this.#address = spare.origin;
    await until(() => this.send("GET", "status").catch(() => undefined), "WebKitWebDriver");
    const { sessionId } = await this.send("POST", "session", { capabilities: {} });
    this.#address += `/session/${sessionId}`;
    await this.send("POST", "window/rect", { width: 500, height: 950 });
  }

  async stop() {
    await fetch(this.#address, { method: "DELETE", signal: AbortSignal.timeout(PATIENCE) }).catch(() => {});
    for (const child of this.#processes) if (child.kill()) await once(child, "exit");
    rmSync(this.#home, { recursive: true, maxRetries: 5 });
  }

  /**
   * @param {"GET" | "POST"} method
   * @param {string} command
   * @param {object} [body]
   */
  async send(method, command, body) {
    const response = await fetch(`${this.#address}/${command}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${command}: ${value.error}: ${value.message}`);
    return value;
  }

  /**
   * @template T, A
   * @param {(argument: A) => T} script Runs in the page.
   * @param {A} [argument]
   * @returns {Promise<Awaited<T>>}
   */
  evaluate(script, argument) {
    return this.send("POST", "execute/sync", {
      script: `return (${script})(arguments[0])`,
      args: [argument ?? null],
    });
  }

  /**
   * Presses with the mouse, since this driver has no finger.
   * @param {string} name The start of a button's name.
   */
  async press(name) {
    const centre = () =>
      this.evaluate((name) => {
        const box = document.querySelector(`[role=button][aria-label^="${name}"]`)?.getBoundingClientRect();
        return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
      }, name);
    const actions = [
      { type: "pointerMove", ...(await until(centre, name)) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.send("POST", "actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async board() {
    return boardOf(await this.evaluate(buttonNames));
  }

  /** @param {string} name As for a Chromium tab. */
  async photograph(name) {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/${name}.png`, await this.send("GET", "screenshot"), "base64");
  }
}
