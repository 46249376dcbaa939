"""Conversations as the model vendors' own packages make them, in Python and through `batch`."""

import json
import subprocess
import sys

import pytest

import hanoi

PUZZLE = hanoi.Puzzle(2)
RIGHT = "A->B\nA->C\nB->C"
CALLS = [{"source": source, "target": target} for source, target in ("AB", "AC", "BC")]


def chat_completions(thought, reply, calls):
    from openai.types.chat import ChatCompletion

    functions = [{"name": "move", "arguments": json.dumps(call)} for call in calls]
    tools = [{"id": "1", "type": "function", "function": function} for function in functions]
    message = {"role": "assistant", "content": reply, "tool_calls": tools or None}
    choice = {"index": 0, "finish_reason": "stop", "message": message | {"reasoning": thought}}
    done = ChatCompletion(id="1", created=0, model="m", object="chat.completion", choices=[choice])
    message = done.choices[0].message
    return [done, done.choices[0], message, [{"role": "user", "content": thought}, message]]


def responses(thought, reply, calls):
    from openai.types import responses as api

    summary = [{"type": "summary_text", "text": thought}]
    parts = [{"type": "output_text", "text": text, "annotations": []} for text in halves(reply)]
    message = {"id": "2", "role": "assistant", "status": "completed", "type": "message"}
    call = {"type": "function_call", "call_id": "3", "name": "move"}
    output = [
        api.ResponseReasoningItem(id="1", type="reasoning", summary=summary),
        api.ResponseOutputMessage(**message, content=parts),
        *(api.ResponseFunctionToolCall(**call, arguments=json.dumps(it)) for it in calls),
    ]
    about = {"id": "4", "created_at": 0, "model": "m", "object": "response"}
    tools = {"parallel_tool_calls": True, "tool_choice": "auto", "tools": []}
    done = api.Response(**about, **tools, instructions=thought, output=output)
    return [done, output, [{"role": "user", "content": thought}, *output]]


def anthropic(thought, reply, calls):
    from anthropic import types as api

    blocks = [
        api.ThinkingBlock(type="thinking", thinking=thought, signature=""),
        *(api.TextBlock(type="text", text=text) for text in halves(reply)),
        *(api.ToolUseBlock(type="tool_use", id="1", name="move", input=call) for call in calls),
    ]
    about = {"id": "2", "model": "m", "usage": {"input_tokens": 1, "output_tokens": 1}}
    message = api.Message(**about, type="message", role="assistant", content=blocks)
    turns = [{"role": "user", "content": thought}, {"role": "assistant", "content": blocks}]
    return [message, blocks, turns]


def gemini(thought, reply, calls):
    from google.genai import types as api

    parts = [
        api.Part(text=thought, thought=True, thought_signature=b"\xff"),
        *(api.Part(text=text) for text in halves(reply)),
        *(api.Part.from_function_call(name="move", args=call) for call in calls),
    ]
    content = api.ModelContent(parts)
    done = api.GenerateContentResponse(candidates=[api.Candidate(content=content)])
    return [done, done.candidates[0], content, parts, [api.UserContent(thought), content]]


def langchain(thought, reply, calls):
    from langchain_core import load
    from langchain_core import messages as api

    parts = [{"type": "reasoning", "reasoning": thought}, *halves(reply)]
    tools = [{"id": "1", "name": "move", "args": call} for call in calls]
    message = api.AIMessage(parts, tool_calls=tools)
    turns = [api.SystemMessage(thought), api.HumanMessage(thought), message]
    chunk = api.AIMessageChunk(parts, tool_calls=tools)
    return [
        message,
        chunk,
        turns,
        {"messages": turns},
        api.messages_to_dict(turns),
        load.dumpd(turns),
    ]


def inspect(thought, reply, calls):
    from inspect_ai import model as api
    from inspect_ai.tool import ToolCall

    texts = [api.ContentText(text=text) for text in halves(reply)]
    tools = [ToolCall(id="1", function="move", arguments=call) for call in calls]
    parts = [api.ContentReasoning(reasoning=thought), *texts]
    message = api.ChatMessageAssistant(content=parts, tool_calls=tools)
    turns = [api.ChatMessageUser(content=thought), message, api.ChatMessageTool(content=thought)]
    return [message, turns, api.ModelOutput.from_message(message)]


def halves(text):
    """Parts that part within a move."""
    return text[:2], text[2:]


@pytest.mark.parametrize(
    ("package", "forms"),
    [
        ("openai", chat_completions),
        ("openai", responses),
        ("anthropic", anthropic),
        ("google.genai", gemini),
        ("langchain_core", langchain),
        ("inspect_ai", inspect),
    ],
)
def test_only_the_reply_or_else_the_calls_are_judged(package, forms, optional):
    optional(package)
    rows, rewards = [], []
    for thought, reply, calls, judged in [
        ("A->C", RIGHT, [], RIGHT),
        (RIGHT, "I give up.", [], "I give up."),
        (RIGHT, "A->B", CALLS, "A->B"),
        ("A->C", "I will use the tool.", CALLS, RIGHT),
        (RIGHT, "I will use the tool.", CALLS[:2], "A->B, A->C"),
    ]:
        wanted = PUZZLE.check(judged)
        for answer in forms(thought, reply, calls):
            report = PUZZLE.check(answer)
            assert (report.verdict, report.state) == (wanted.verdict, wanted.state), answer
            row = {"disks": 2, "answer": answer}
            rows.append(json.dumps(row, default=lambda model: model.model_dump(mode="json")))
            rewards.append(wanted.reward)
    batch = [sys.executable, "-m", "hanoi", "batch"]
    printed = subprocess.check_output(batch, input="\n".join(rows), text=True)
    assert [json.loads(line)["reward"] for line in printed.splitlines()] == rewards
