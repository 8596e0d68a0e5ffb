//! A picture as Slint holds it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use foldhash::HashMap;
use sixteen_soldiers_ui::Drawing;

use super::Picture;

thread_local! {
    /// Slint compares addresses, so equal pictures must share one.
    static SHARED: RefCell<HashMap<u64, Weak<Picture>>> = RefCell::default();
}

impl From<Picture> for Drawing {
    fn from(picture: Picture) -> Drawing {
        let mut drawing = Drawing { exists: !picture.is_empty(), ..Drawing::default() };
        if drawing.exists {
            drawing.picture.set_user_data(shared(picture));
        }
        drawing
    }
}

impl From<&Drawing> for Picture {
    fn from(drawing: &Drawing) -> Picture {
        drawing.picture.user_data().and_then(|data| data.downcast_ref().cloned()).unwrap_or_default()
    }
}

fn shared(picture: Picture) -> Rc<Picture> {
    SHARED.with_borrow_mut(|all| {
        all.get(&picture.key).and_then(Weak::upgrade).unwrap_or_else(|| {
            if all.len() == all.capacity() {
                all.retain(|_, picture| picture.strong_count() > 0);
            }
            let picture = Rc::new(picture);
            all.insert(picture.key, Rc::downgrade(&picture));
            picture
        })
    })
}
