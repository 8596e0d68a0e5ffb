//! Carries this copy's changes over to a file that another running copy may have changed too.

use serde_json::Value;

use super::format::Fields;

/// What to do with a value that both copies have changed.
#[derive(Clone, Copy)]
enum MergeRule {
    OursWins,
    /// The numbers count games.
    Sum,
    /// The lists are sets.
    Unite,
    /// The list grows at its end, and may drop its beginning.
    Append,
}

impl MergeRule {
    /// The rule for a field and all that is inside it.
    fn for_field(key: &str) -> Option<MergeRule> {
        match key {
            "tally" | "against" | "wins_by_level" => Some(MergeRule::Sum),
            "counted_games" | "progress" => Some(MergeRule::Unite),
            "recent_games" => Some(MergeRule::Append),
            _ => None,
        }
    }
}

/// `theirs`, with whatever differs between `base` and `ours` applied to it. Fields that this version
/// does not know are in `theirs` alone, and so are kept.
pub(super) fn merge(base: &Fields, ours: &Fields, theirs: Fields) -> Fields {
    merge_fields(base, ours, theirs, MergeRule::OursWins)
}

fn merge_fields(base: &Fields, ours: &Fields, mut theirs: Fields, inherited: MergeRule) -> Fields {
    theirs.retain(|key, _| ours.contains_key(key) || !base.contains_key(key));
    for (key, our_value) in ours {
        let base_value = base.get(key).unwrap_or(&Value::Null);
        if base_value == our_value {
            continue;
        }
        let rule = MergeRule::for_field(key).unwrap_or(inherited);
        let their_value = theirs.remove(key).unwrap_or_else(|| base_value.clone());
        theirs.insert(key.clone(), merge_values(base_value, our_value, their_value, rule));
    }
    theirs
}

fn merge_values(base: &Value, ours: &Value, theirs: Value, rule: MergeRule) -> Value {
    let listed = base.as_array().map_or(&[][..], Vec::as_slice);
    match (ours, theirs, rule) {
        (_, theirs, _) if theirs == *base => ours.clone(),
        (Value::Object(ours), Value::Object(theirs), _) => {
            merge_fields(base.as_object().unwrap_or(&Fields::new()), ours, theirs, rule).into()
        }
        (Value::Number(_), theirs, MergeRule::Sum) => {
            let [base, ours, theirs] = [base, ours, &theirs].map(|count| count.as_u64().unwrap_or(0));
            theirs.saturating_add(ours).saturating_sub(base).min(u32::MAX.into()).into()
        }
        (Value::Array(ours), Value::Array(mut theirs), MergeRule::Unite) => {
            theirs.retain(|item| ours.contains(item) || !listed.contains(item));
            let added = ours.iter().filter(|item| !listed.contains(item) && !theirs.contains(item));
            theirs.extend(added.cloned().collect::<Vec<_>>());
            theirs.into()
        }
        (Value::Array(ours), Value::Array(mut theirs), MergeRule::Append) => {
            let old = (0..=ours.len()).rfind(|&old| listed.ends_with(&ours[..old])).unwrap_or(0);
            theirs.extend_from_slice(&ours[old..]);
            theirs.into()
        }
        _ => ours.clone(),
    }
}
