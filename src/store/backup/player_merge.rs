//! Joins two phones' accounts of one player. Both must name other players by their ids in backups.
//!
//! Totals cannot be joined, since neither says which results the other includes. So each phone's share of
//! them is kept apart. A share only grows, so the larger of two accounts of it is the later.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::journey::JourneyRecord;
use crate::store::PlayerId;
use crate::store::format::{Fields, fields_of};

const SHARES: &str = "shares";
/// The fields whose numbers count results.
const COUNTERS: [&str; 3] = ["/tally", "/against", "/standing/wins_by_level"];
const RECENT_GAMES: &str = "/standing/recent_games";
/// The most keys on the way to a count.
const DEEPEST_COUNT: usize = 4;

/// Counts by their paths, such as `/tally/wins`.
type Counts = BTreeMap<String, u32>;

/// This phone's own share is what the other shares leave of the totals, so playing need not touch this.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::store) struct ResultShares {
    /// The name of this phone's share. It is empty on the phone where the player was added.
    here: String,
    others: BTreeMap<String, Counts>,
}

impl ResultShares {
    fn of(player: &Fields) -> ResultShares {
        player.get(SHARES).and_then(|shares| ResultShares::deserialize(shares).ok()).unwrap_or_default()
    }

    /// Every phone's share, this one's included.
    fn all(player: &Fields) -> BTreeMap<String, Counts> {
        let ResultShares { here, mut others } = ResultShares::of(player);
        others.remove(&here);
        let (mut own, elsewhere) = (counts_in(player), sum(&others));
        for (path, count) in &mut own {
            *count = count.saturating_sub(elsewhere.get(path).copied().unwrap_or(0));
        }
        own.retain(|_, count| *count > 0);
        others.insert(here, own);
        others.retain(|_, counts| !counts.is_empty());
        others
    }
}

/// A player who is new to this phone, where their results begin a share of their own.
pub(super) fn adopt(mut player: Fields) -> Fields {
    let shares = ResultShares { here: PlayerId::fresh().to_string(), others: ResultShares::all(&player) };
    player.insert(SHARES.to_owned(), fields_of(&shares).into());
    player
}

/// `ours` with the results and the progress that only `theirs` has. Looks and choices stay ours.
pub(super) fn join(ours: &Fields, theirs: &Fields) -> Fields {
    let mut joined = Value::Object(ours.clone());
    join_results(&mut joined, ours, theirs);
    if let Some(Value::Object(theirs)) = theirs.get("progress")
        && let Some(Value::Object(ours)) = place(&mut joined, "/progress", Fields::new().into())
    {
        join_progress(ours, theirs);
    }
    let journey = |player: &Fields| JourneyRecord::deserialize(player.get("journey")?).ok();
    if let Some((mut ours, theirs)) = journey(ours).zip(journey(theirs)) {
        ours.merge(&theirs);
        joined["journey"] = fields_of(&ours).into();
    }
    let Value::Object(mut joined) = joined else { unreachable!("it began as an object") };
    for (key, value) in theirs.iter().filter(|(key, _)| *key != SHARES) {
        joined.entry(key).or_insert_with(|| value.clone());
    }
    joined
}

fn join_results(joined: &mut Value, ours: &Fields, theirs: &Fields) {
    let before = ResultShares::all(ours);
    let mut shares = before.clone();
    for (phone, counts) in ResultShares::all(theirs) {
        for (path, count) in counts.into_iter().filter(|(path, count)| is_counter(path) && *count > 0) {
            let kept = shares.entry(phone.clone()).or_default().entry(path).or_default();
            *kept = count.max(*kept);
        }
    }
    if shares == before {
        return;
    }
    let totals = sum(&shares);
    for (path, &total) in &totals {
        if let Some(count) = place(joined, path, 0.into()) {
            *count = total.into();
        }
    }
    let games = |counts: &Counts| -> u64 {
        counts
            .iter()
            .filter(|(path, _)| path.starts_with("/tally/"))
            .map(|(_, &count)| u64::from(count))
            .sum()
    };
    let gained = games(&totals).saturating_sub(games(&sum(&before)));
    if let Some(Value::Array(theirs)) = at(theirs, RECENT_GAMES)
        && let Some(Value::Array(ours)) = place(joined, RECENT_GAMES, Value::Array(Vec::new()))
    {
        ours.extend_from_slice(&theirs[(theirs.len() as u64).saturating_sub(gained) as usize..]);
    }
    let here = ResultShares::of(ours).here;
    shares.remove(&here);
    joined[SHARES] = fields_of(&ResultShares { here, others: shares }).into();
}

/// Lessons and puzzles are united. The rating comes from the phone on which more puzzles were played.
fn join_progress(ours: &mut Fields, theirs: &Fields) {
    let played = |progress: &Fields| progress.get("puzzles_played").and_then(Value::as_u64).unwrap_or(0);
    let their_lead = played(theirs).cmp(&played(ours));
    for (key, their_value) in theirs {
        let our_value = ours.entry(key).or_insert_with(|| their_value.clone());
        match key.as_str() {
            "lessons_done" | "puzzles" | "drills" => unite(our_value, their_value),
            // An older list may hold chances that have been solved since.
            "missed_chances" if their_lead.is_ge() => unite(our_value, their_value),
            _ if their_lead.is_gt() => *our_value = their_value.clone(),
            _ => {}
        }
    }
}

fn unite(ours: &mut Value, theirs: &Value) {
    match (ours, theirs) {
        (Value::Object(ours), Value::Object(theirs)) => {
            for (key, value) in theirs {
                unite(ours.entry(key).or_insert_with(|| value.clone()), value);
            }
        }
        (Value::Array(ours), Value::Array(theirs)) => {
            let mut known: HashSet<Value> = ours.iter().cloned().collect();
            ours.extend(theirs.iter().filter(|&item| known.insert(item.clone())).cloned());
        }
        (Value::Bool(ours), Value::Bool(theirs)) => *ours |= theirs,
        (Value::Number(ours), Value::Number(theirs)) if theirs.as_u64() > ours.as_u64() => {
            *ours = theirs.clone()
        }
        _ => {}
    }
}

fn is_counter(path: &str) -> bool {
    let inside = |counter| path.strip_prefix(counter).is_some_and(|rest: &str| rest.starts_with('/'));
    COUNTERS.into_iter().any(inside) && path.matches('/').count() <= DEEPEST_COUNT
}

fn counts_in(player: &Fields) -> Counts {
    fn gather(path: String, value: &Value, counts: &mut Counts) {
        if let Value::Object(fields) = value {
            fields.iter().for_each(|(key, value)| gather(format!("{path}/{key}"), value, counts));
        } else if let Ok(count) = u32::deserialize(value) {
            counts.insert(path, count);
        }
    }
    let mut counts = Counts::new();
    for path in COUNTERS {
        at(player, path).into_iter().for_each(|value| gather(path.to_owned(), value, &mut counts));
    }
    counts
}

fn sum(shares: &BTreeMap<String, Counts>) -> Counts {
    let mut totals = Counts::new();
    for (path, &count) in shares.values().flatten() {
        let total = totals.entry(path.clone()).or_default();
        *total = total.saturating_add(count);
    }
    totals
}

fn at<'a>(fields: &'a Fields, path: &str) -> Option<&'a Value> {
    let mut keys = path.split('/').skip(1);
    let first = fields.get(keys.next()?)?;
    keys.try_fold(first, |value, key| value.get(key))
}

/// The value at a path, which is made with `default` at its end if it is missing.
fn place<'a>(root: &'a mut Value, path: &str, default: Value) -> Option<&'a mut Value> {
    let (parents, last) = path.rsplit_once('/')?;
    let parent = parents.split('/').skip(1).try_fold(root, |value, key| {
        Some(value.as_object_mut()?.entry(key).or_insert_with(|| Fields::new().into()))
    })?;
    Some(parent.as_object_mut()?.entry(last).or_insert(default))
}
