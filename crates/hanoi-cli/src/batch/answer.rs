//! Checks a row's answer: text, or a JSON list of moves, of lines or of chat messages.

use std::borrow::Cow;

use hanoi_core::__private::{PegResolver, reject};
use hanoi_core::{
    Attempt, CheckOptions, Error, Limits, MoveChecker, Names, PegBase, Puzzle, Reason, Report,
};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::value::Value;
use crate::failure::describe;
use crate::options::set;

pub(super) fn check(
    puzzle: &Puzzle,
    answer: &Value,
    (base, names): (Option<PegBase>, Option<&Names>),
    limits: &Limits,
) -> Result<Report, String> {
    let explain = |error| describe(&error);
    let check_text = |text: &str, base| {
        let options = set(CheckOptions::new(), &base, CheckOptions::peg_base);
        let options = set(options, &names.cloned(), CheckOptions::names);
        puzzle.check_with(text, &options, limits).map_err(explain)
    };
    let list = match answer {
        Value::Json(json) if json.starts_with('[') => json,
        Value::Json(json) if json.starts_with(['{', 't', 'f']) => {
            return Err(format!("answer: give text or a list of moves, not {answer}"));
        }
        _ => return check_text(answer.as_str(), base),
    };
    let pegs = PegResolver::new(puzzle.rules().pegs(), base, names).map_err(explain)?;
    let mut checker = MoveChecker::new(puzzle, limits);
    let all_moves = answer.for_each(|item| {
        match attempt(&item, pegs)? {
            Ok(attempt) => _ = checker.push(attempt),
            Err(error) => reject(&mut checker, Reason::NoSuchPeg, error.to_string()),
        }
        Some(())
    });
    if all_moves.is_some() {
        checker.finish().map_err(explain)
    } else if let Some(lines) = joined(answer, Value::into_text) {
        check_text(&lines, base)
    } else if let Some(reply) = last_reply(answer) {
        check_text(&reply.ok_or("answer: none of the messages is from the assistant")?, base)
    } else {
        check_text(
            &unescaped(list).map_or(Cow::from(*list), Cow::from),
            base.or(Some(PegBase::Zero)),
        )
    }
}

/// Reads `[disk, source, target]` or `[source, target]`. An error is a number that is no peg's.
fn attempt(item: &Value, pegs: PegResolver) -> Option<Result<Attempt, Error>> {
    let mut parts = [None, None, None];
    let mut free = parts.iter_mut();
    item.for_each(|part| free.next().map(|place| *place = Some(part)))?;
    let (disk, source, target) = match parts {
        [source, target, None] => (None, source?, target?),
        [disk, source, target] => (Some(disk?.whole()?), source?, target?),
    };
    let peg = |given: Value| match &given {
        Value::Text(text) => pegs.text(text).ok().map(Ok),
        Value::Json(_) => Some(pegs.number(given.whole()?)),
    };
    Some(match (peg(source)?, peg(target)?) {
        (Ok(from), Ok(to)) => Ok(Attempt { disk, source: from.into(), target: to.into() }),
        (Err(error), _) | (_, Err(error)) => Err(error),
    })
}

/// A line for each item of a list, if `line` finds one in all.
fn joined<'a>(list: &Value<'a>, line: fn(Value<'a>) -> Option<Cow<'a, str>>) -> Option<String> {
    let mut text = String::new();
    list.for_each(|item| line(item).map(|line| text.extend([&line, "\n"])))?;
    text.pop();
    Some(text)
}

/// A chat message, or a part of one's content.
#[derive(Deserialize)]
struct Message<'a> {
    role: Option<String>,
    r#type: Option<String>,
    #[serde(borrow)]
    content: Option<&'a RawValue>,
    text: Option<&'a RawValue>,
}

impl<'a> Message<'a> {
    fn parse(item: Value<'a>) -> Option<Self> {
        let Value::Json(json) = item else { return None };
        serde_json::from_str(json).ok().filter(|_| json.starts_with('{'))
    }

    fn content(&self) -> Value<'a> {
        Value::from_json(self.content.or(self.text).map_or("\"\"", RawValue::get))
    }
}

/// None if the list is not of chat messages. Otherwise the text of the assistant's last, if any.
fn last_reply<'a>(list: &Value<'a>) -> Option<Option<Cow<'a, str>>> {
    let mut reply = None;
    list.for_each(|item| {
        let message = Message::parse(item)?;
        if message.role.as_ref()?.eq_ignore_ascii_case("assistant") {
            reply = Some(message.content());
        }
        Some(())
    })?;
    // Thoughts, pictures and calls of tools are parts of other types.
    let text_of_part = |part| {
        let part = Message::parse(part)?;
        let is_text = matches!(part.r#type.as_deref(), None | Some("text" | "output_text"));
        if is_text { part.content().into_text() } else { Some("".into()) }
    };
    Some(reply.map(|reply| match reply {
        Value::Text(text) => text,
        Value::Json(json) => joined(&reply, text_of_part).map_or(json.into(), Cow::from),
    }))
}

/// JSON with its `\u` escapes, in which Python writes all but ASCII, as the characters they are.
fn unescaped(json: &str) -> Option<String> {
    let mut reader = json.contains("\\u").then(|| serde_json::Deserializer::from_str(json))?;
    serde_json::to_string(&serde_transcode::Transcoder::new(&mut reader)).ok()
}
