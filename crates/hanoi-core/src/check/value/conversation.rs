//! The model's last reply, and its calls of tools, from a conversation as OpenAI (Chat Completions,
//! Responses, Harmony), Anthropic, Gemini, LangChain or ShareGPT records it.
//!
//! Their packages write `null` for a field that is not there, and indexing a [`Value`] gives just
//! that for a missing key.

use serde_json::Value;

use super::describe;

/// What the formats call the model.
const MODEL: [&str; 6] = ["assistant", "model", "gpt", "ai", "AIMessageChunk", SHAREGPT_CALL];
const SHAREGPT_CALL: &str = "function_call";

/// The speakers of LangChain, which gives one as a message's `type`, or as the first of a pair.
const LANGCHAIN_SPEAKERS: [&str; 7] =
    ["ai", "AIMessageChunk", "assistant", "human", "user", "system", "tool"];

const CONTENT_KEYS: [&str; 3] = ["content", "parts", "value"];

/// The keys under which a request, a response or a stored row has its messages.
const LIST_KEYS: [&str; 4] = ["messages", "conversations", "contents", "output"];

/// The keys under which a response has replies that are alternatives to each other.
const CHOICE_KEYS: [&str; 2] = ["choices", "candidates"];

/// The keys under which a choice, or LangChain's stored form, has its one message.
const MESSAGE_KEYS: [&str; 4] = ["message", "content", "data", "kwargs"];

const CALL_TYPES: [&str; 6] =
    ["function", "function_call", "tool_call", "tool_use", "mcp_call", "mcp_tool_use"];

pub(super) enum Reply {
    Text(String),
    /// Only others have spoken.
    Missing,
    /// With the reason.
    Unreadable(String),
}

#[derive(Default)]
pub(super) struct Conversation {
    /// `None` until there is an item that some format has.
    reply: Option<Reply>,
    /// The arguments of each call.
    calls: Vec<Value>,
    /// If so, text outside a message has no known speaker.
    has_messages: bool,
    /// Another has spoken since the reply, so whatever the model adds begins a new one.
    is_answered: bool,
}

enum Item<'v> {
    Message { speaker: &'v str, content: &'v Value },
    Several(&'v [Value]),
    Choices(&'v [Value]),
    Part(Part<'v>),
}

enum Part<'v> {
    Text(&'v str),
    Thinking,
    Call(&'v Value),
    /// What a user or a tool says.
    FromAnother,
    /// A picture, a web search, or the like.
    Other,
}

/// Whether a conversation could have this item.
pub(super) fn has(item: &Value) -> bool {
    Item::of(item).is_some()
}

impl Conversation {
    pub(super) fn push(&mut self, item: &Value) {
        match Item::of(item) {
            Some(Item::Message { speaker, content }) => self.message(speaker, content, item),
            Some(Item::Several(items) | Item::Choices(items @ [_])) => {
                items.iter().for_each(|item| self.push(item));
            }
            Some(Item::Choices(choices)) => {
                self.refuse(format!(
                    "the response has {} choices: check each by itself",
                    choices.len()
                ));
            }
            Some(Item::Part(Part::Text(_))) if self.has_messages => {
                self.refuse("text that follows messages must have a speaker".into());
            }
            Some(Item::Part(part)) => self.part(part),
            None => self.refuse(format!("{} is no message, nor part of one", describe(item))),
        }
    }

    pub(super) fn finish(self) -> (Reply, Vec<Value>) {
        let unknown = || Reply::Unreadable("none of the items is a move, a message or text".into());
        (self.reply.unwrap_or_else(unknown), self.calls)
    }

    fn message(&mut self, speaker: &str, content: &Value, message: &Value) {
        self.has_messages = true;
        if !MODEL.iter().any(|model| model.eq_ignore_ascii_case(speaker)) {
            return self.part(Part::FromAnother);
        }
        let (mut text, mut calls) = (String::new(), Vec::new());
        for item in items(content) {
            match Part::of(item) {
                Some(Part::Text(part)) => text += part,
                Some(Part::Call(arguments)) => calls.push(arguments),
                _ if item.is_object() => {}
                _ => return self.refuse(format!("{} is no part of a message", describe(item))),
            }
        }
        // LangChain lists the calls here, even where they are among the parts too.
        let listed = ["tool_calls", "invalid_tool_calls", "function_call"]
            .map(|key| items(&message[key]))
            .map(<[_]>::iter);
        let listed: Vec<_> = listed.into_iter().flatten().map(arguments).collect();
        for arguments in if listed.is_empty() { calls } else { listed } {
            self.part(Part::Call(arguments));
        }
        let is_aside = message["channel"].as_str().is_some_and(|channel| channel != "final")
            || message["phase"] == "commentary";
        if speaker == SHAREGPT_CALL {
            self.part(Part::Call(arguments(&parse(&text))));
        } else if message["recipient"].as_str().is_some_and(|to| to.starts_with("functions.")) {
            self.part(Part::Call(&text.into()));
        } else if is_aside {
            self.part(Part::Thinking);
        } else {
            (self.reply, self.is_answered) = (Some(Reply::Text(text)), false);
        }
    }

    fn part(&mut self, part: Part) {
        match part {
            Part::Other => return,
            Part::FromAnother => {
                self.reply.get_or_insert(Reply::Missing);
                self.is_answered = true;
                return;
            }
            Part::Call(Value::String(json)) => self.calls.push(parse(json)),
            Part::Call(arguments) => self.calls.push(arguments.clone()),
            Part::Text(_) | Part::Thinking => {}
        }
        if self.is_answered || self.reply.is_none() {
            (self.reply, self.is_answered) = (Some(Reply::Text(String::new())), false);
        }
        if let (Part::Text(part), Some(Reply::Text(text))) = (part, &mut self.reply) {
            *text += part;
        }
    }

    fn refuse(&mut self, message: String) {
        (self.reply, self.is_answered) = (Some(Reply::Unreadable(message)), false);
    }
}

impl<'v> Item<'v> {
    fn of(item: &'v Value) -> Option<Self> {
        let list = |keys: &[&str]| keys.iter().find_map(|&key| item[key].as_array());
        let inner =
            || MESSAGE_KEYS.iter().map(|&key| &item[key]).find(|it| Self::message(it).is_some());
        Self::message(item)
            .or_else(|| {
                list(&LIST_KEYS)
                    .filter(|_| item["type"].is_null())
                    .map(|items| Self::Several(items))
            })
            .or_else(|| list(&CHOICE_KEYS).map(|choices| Self::Choices(choices)))
            .or_else(|| inner().map(|message| Self::Several(std::slice::from_ref(message))))
            .or_else(|| Part::of(item).map(Self::Part))
    }

    fn message(item: &'v Value) -> Option<Self> {
        let of_langchain =
            |speaker: &'v Value| speaker.as_str().filter(|it| LANGCHAIN_SPEAKERS.contains(it));
        if let Some([speaker, content]) = item.as_array().map(Vec::as_slice) {
            return Some(Self::Message { speaker: of_langchain(speaker)?, content });
        }
        let content = CONTENT_KEYS.iter().map(|&key| &item[key]).find(|content| !content.is_null());
        let speaker = (item["role"].as_str())
            .or(item["author"]["role"].as_str())
            .or(item["from"].as_str().filter(|_| item.get("value").is_some()))
            .or(of_langchain(&item["type"]).filter(|_| content.is_some()))?;
        Some(Self::Message { speaker, content: content.unwrap_or(&Value::Null) })
    }
}

impl<'v> Part<'v> {
    fn of(part: &'v Value) -> Option<Self> {
        let has = |keys: &[&str]| keys.iter().any(|&key| !part[key].is_null());
        let text = part.as_str().or(part["text"].as_str());
        Some(match part["type"].as_str() {
            _ if part["thought"] == true => Self::Thinking,
            Some("text" | "output_text") => Self::Text(text.or(part["content"].as_str())?),
            Some("thinking" | "redacted_thinking" | "reasoning" | "refusal") => Self::Thinking,
            Some(kind) if CALL_TYPES.contains(&kind) => Self::Call(arguments(part)),
            Some(kind) if kind.ends_with("_call_output") || kind == "tool_result" => {
                Self::FromAnother
            }
            Some(_) => Self::Other,
            None if has(&["function_call", "functionCall", "function", "arguments", "args"]) => {
                Self::Call(arguments(part))
            }
            None if has(&["function_response", "functionResponse"]) => Self::FromAnother,
            None if has(&["inline_data", "inlineData", "executable_code", "executableCode"]) => {
                Self::Other
            }
            None if has(&["code_execution_result", "codeExecutionResult"]) => Self::Other,
            None => Self::Text(text?),
        })
    }
}

/// The arguments of a call: an object, or its JSON.
fn arguments(call: &Value) -> &Value {
    let inner = ["function", "function_call", "functionCall"].map(|key| &call[key]);
    let call = inner.into_iter().find(|inner| inner.is_object()).unwrap_or(call);
    let given = ["arguments", "args", "input"].map(|key| &call[key]);
    given.into_iter().find(|given| !given.is_null()).unwrap_or(&Value::Null)
}

/// Broken JSON is `null`, which is no move.
fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap_or_default()
}

/// A list's items, or a value that stands alone.
fn items(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(items) => items,
        _ => std::slice::from_ref(value),
    }
}
