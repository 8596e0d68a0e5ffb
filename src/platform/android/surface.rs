//! Gets Slint's pixels onto the screen.
//!
//! What changed is painted in a buffer of ours, and only that part is copied out. Android's own
//! buffers take turns, and are slow to read back for blending.

use std::mem::MaybeUninit;
use std::slice;

use ndk::hardware_buffer_format::HardwareBufferFormat;
use ndk::native_window::NativeWindow;
use ndk_sys::{ANativeWindow_Buffer, ARect};
use slint::PhysicalSize;

use crate::platform::software_window::SoftwareWindow;
use crate::view::{App, FrameBuffer, Pixel, Region};

const FORMAT: HardwareBufferFormat = HardwareBufferFormat::R8G8B8X8_UNORM;

/// Why a frame did not reach the screen as it was drawn.
pub enum Missed {
    /// The window has another size than the frame, and has not said so yet.
    Resized,
    /// The window gave no buffer that can be used, as when it is about to go.
    Unavailable,
    /// It needs another slice of time.
    Unfinished,
}

pub struct Surface {
    window: NativeWindow,
    frame: FrameBuffer,
    size: PhysicalSize,
}

impl Surface {
    pub fn new(window: NativeWindow) -> Self {
        Self { window, frame: FrameBuffer::default(), size: PhysicalSize::default() }
    }

    /// The window's size, if it has one. The next frame is drawn whole.
    pub fn reset(&mut self) -> Option<PhysicalSize> {
        self.frame.forget();
        // A native activity starts with 16-bit colour. A refusal shows in the buffer's format.
        let _ = self.window.set_buffers_geometry(0, 0, Some(FORMAT));
        let side = |length: i32| u32::try_from(length).ok().filter(|&length| length > 0);
        Some(PhysicalSize::new(side(self.window.width())?, side(self.window.height())?))
    }

    pub fn draw(&mut self, app: &App, window: &SoftwareWindow) -> Result<(), Missed> {
        self.size = app.window().size();
        let changed = app.draw(&window.canvas, &mut self.frame).ok_or(Missed::Unfinished)?;
        let Some(Region { min, max }) = changed.into_iter().reduce(|all, region| all.union(&region)) else {
            return Ok(());
        };
        self.post(ARect { left: min.x, top: min.y, right: max.x, bottom: max.y })
            .inspect_err(|_| self.frame.forget())
    }

    // The `ndk` crate's lock is not used, since it panics when the window has gone meanwhile.
    fn post(&self, mut area: ARect) -> Result<(), Missed> {
        let window = self.window.ptr().as_ptr();
        let mut buffer = MaybeUninit::uninit();
        // Android widens `area` to whatever it could not keep from the last frame.
        // SAFETY: `self.window` keeps the window alive, and the other two pointers are to locals.
        if unsafe { ndk_sys::ANativeWindow_lock(window, buffer.as_mut_ptr(), &mut area) } != 0 {
            return Err(Missed::Unavailable);
        }
        // SAFETY: a lock that succeeds fills in the buffer's description, and it is still held.
        let outcome = unsafe { self.copy(&buffer.assume_init(), area) };
        // SAFETY: the window was locked above, and its pixels are not touched again.
        if unsafe { ndk_sys::ANativeWindow_unlockAndPost(window) } != 0 {
            return Err(Missed::Unavailable);
        }
        outcome
    }

    /// # Safety
    ///
    /// `buffer` must describe a window that is locked.
    unsafe fn copy(&self, buffer: &ANativeWindow_Buffer, area: ARect) -> Result<(), Missed> {
        if HardwareBufferFormat::from(buffer.format) != FORMAT || buffer.bits.is_null() {
            return Err(Missed::Unavailable);
        }
        let within = |start: i32, end: i32, limit: i32| start.max(0) as usize..end.min(limit).max(0) as usize;
        let (width, height) = (self.size.width as usize, self.size.height as usize);
        let fits = (buffer.width as usize, buffer.height as usize) == (width, height);
        let columns = within(area.left, area.right, buffer.width);
        if columns.is_empty() {
            return Ok(());
        }
        for y in within(area.top, area.bottom, buffer.height) {
            // SAFETY: the locked buffer is ours alone. It holds `height` rows, `stride` pixels apart,
            // of four bytes a pixel like ours, and the rows and columns were cut to its size above.
            let line = unsafe {
                let first = buffer.bits.cast::<MaybeUninit<Pixel>>();
                slice::from_raw_parts_mut(
                    first.add(y * buffer.stride as usize + columns.start),
                    columns.len(),
                )
            };
            if fits {
                line.write_copy_of_slice(&self.frame.row(y)[columns.clone()]);
            } else {
                // A lock cannot be given back unposted, so this one frame shows the bare page.
                line.fill(MaybeUninit::new(self.frame.row(0)[0]));
            }
        }
        if fits { Ok(()) } else { Err(Missed::Resized) }
    }
}
