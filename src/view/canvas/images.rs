//! Finds the pixels of Slint's images.

use std::cell::OnceCell;
use std::rc::Rc;

use i_slint_core::graphics::{
    ImageCacheKey, ImageInner, IntSize, OpaqueImage, OpaqueImageVTable, SharedImageBuffer,
};
use slint::Image;
use vtable::VRc;

use crate::view::deadline::Deadline;
use crate::view::picture::{Bitmap, Picture, PictureCache};

/// A picture that is drawn only once it is in view.
struct Wanted {
    picture: Picture,
    size: [f32; 2],
    bitmap: OnceCell<Rc<Bitmap>>,
}

i_slint_core::OpaqueImageVTable_static!(static WANTED for Wanted);

impl OpaqueImage for Wanted {
    fn size(&self) -> IntSize {
        self.size.map(|side| side as u32).into()
    }

    fn cache_key(&self) -> ImageCacheKey {
        ImageCacheKey::Invalid
    }
}

/// Only a [`super::Canvas`] can show it.
pub fn image_of(picture: Picture, size: [f32; 2]) -> Image {
    ImageInner::BackendStorage(VRc::into_dyn(VRc::new(Wanted { picture, size, bitmap: OnceCell::new() })))
        .into()
}

/// The last image that was not one of ours, which can only be Slint's logo.
#[derive(Default)]
pub struct Logo(Option<(Image, [u32; 2], Rc<Bitmap>)>);

/// With the size at which it is shown. Nothing is scaled to fit `room`, but a vector image is drawn for it.
pub fn bitmap(
    image: Image,
    room: [u32; 2],
    pictures: &mut PictureCache,
    logo: &mut Logo,
    deadline: &Deadline,
) -> Option<(Rc<Bitmap>, [i32; 2])> {
    if let ImageInner::BackendStorage(stored) = <&ImageInner>::from(&image) {
        let stored = VRc::borrow(stored);
        let Wanted { picture, size, bitmap } = stored.downcast()?;
        if bitmap.get().is_none() {
            bitmap.set(pictures.draw(picture, *size, deadline)?).ok();
        }
        return Some((bitmap.get()?.clone(), size.map(|side| side as i32)));
    }
    if !logo.0.as_ref().is_some_and(|(last, last_room, _)| (last, *last_room) == (&image, room)) {
        let pixels = <&ImageInner>::from(&image).render_to_buffer(Some(room.into()))?;
        let SharedImageBuffer::RGBA8Premultiplied(pixels) = pixels else { return None };
        let mut bitmap = Bitmap::new([pixels.width() as usize, pixels.height() as usize], false);
        bitmap.add_rows(bytemuck::cast_slice(pixels.as_bytes()));
        logo.0 = Some((image, room, Rc::new(bitmap)));
    }
    logo.0.as_ref().map(|(.., bitmap)| (bitmap.clone(), bitmap.size.map(|side| side as i32)))
}
