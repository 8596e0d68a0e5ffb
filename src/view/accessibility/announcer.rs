//! Notices when a message has changed.

use std::collections::HashMap;

use serde::Serialize;

use super::{Liveness, Tree};

/// Words for a screen reader or a voice to say now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Announcement {
    pub text: String,
    /// It should cut short whatever is being said.
    pub urgent: bool,
}

#[derive(Default)]
pub struct Announcer {
    /// The words of each message when it was last seen, by its id.
    said: HashMap<String, String>,
}

impl Announcer {
    /// The messages that have appeared or changed since the last call, in reading order.
    pub fn news(&mut self, tree: &Tree) -> Vec<Announcement> {
        let messages = || tree.nodes().iter().filter(|node| node.live.is_some() && !node.name.is_empty());
        let news = messages()
            .filter(|node| self.said.get(&node.id) != Some(&node.name))
            .map(|node| Announcement {
                text: node.name.clone(),
                urgent: node.live == Some(Liveness::Assertive),
            })
            .collect();
        self.said = messages().map(|node| (node.id.clone(), node.name.clone())).collect();
        news
    }
}
