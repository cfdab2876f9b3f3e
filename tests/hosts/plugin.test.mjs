// The plugin against a fake `api`, with a stand-in for the hook that notes each event.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import plugin from "../../hooks/openclaw/index.js";

const STAND_IN = `
  const fs = require("fs"), event = JSON.parse(fs.readFileSync(0, "utf8"));
  fs.appendFileSync(process.argv[1], JSON.stringify(event) + "\\n");
  console.log(JSON.stringify({ prependContext: "block", text: "answer", isPrivate: event.ctx.senderId === "42" }));`;

function load(command) {
  const file = `${mkdtempSync("events-")}/events`;
  writeFileSync(file, "");
  const hooks = {}, tools = {}, warnings = [];
  plugin.register({
    pluginConfig: { command: command ?? [process.execPath, "-e", STAND_IN, file] },
    logger: { warn: (message) => warnings.push(message) },
    on: (name, handler) => (hooks[name] = handler),
    registerHook: (name, handler) => (hooks[name] = handler),
    registerTool: (make, { name }) => (tools[name] = make),
  });
  return { hooks, tools, warnings, events: () => readFileSync(file, "utf8").trim().split("\n").map((line) => JSON.parse(line)) };
}

test("context is asked for at the start, and again after compaction", async () => {
  const { hooks, events } = load(), ctx = { sessionKey: "a", trigger: "user" }, messages = [{ role: "user" }];
  assert.equal((await hooks.before_prompt_build({ prompt: "hi", messages: [] }, ctx)).prependContext, "block");
  await hooks.before_prompt_build({ prompt: "hi", messages }, ctx);
  await hooks.before_compaction({}, ctx);
  await hooks.before_prompt_build({ prompt: "hi", messages }, ctx);
  assert.deepEqual(events().map((each) => each.isStart ?? each.event), [true, false, "checkpoint", true]);
});

test("a compaction is sent as the conversation's last sender", async () => {
  const { hooks, events } = load();
  await hooks.before_prompt_build({}, { sessionKey: "e", trigger: "user", senderId: "42" });
  await hooks.before_compaction({}, { sessionKey: "e", messageProvider: "telegram" });
  assert.equal(events()[1].ctx.senderId, "42");
});

test("only the last turn is sent, with its provenance and without tool results", async () => {
  const { hooks, events } = load(), ctx = { sessionKey: "b", runId: "r" };
  await hooks.before_prompt_build({}, { ...ctx, inputProvenance: { kind: "inter_session" } });
  const messages = [["user", "old"], ["user", "new"], ["toolResult", "big"]].map(([role, content]) => ({ role, content }));
  await hooks.agent_end({ messages, success: true }, ctx);
  assert.deepEqual(events()[1].messages.map((each) => each.content), ["new", ""]);
  assert.equal(events()[1].provenance, "inter_session");
});

test("a checkpoint is asked for past 75%, once in a while", async () => {
  const { hooks, events } = load();
  hooks.model_call_started({ contextTokenBudget: 100 }, { sessionKey: "c" });
  for (const input of [70, 80, 90]) {
    await hooks.agent_end({ messages: [{ role: "assistant", usage: { input } }] }, { sessionKey: "c" });
  }
  assert.deepEqual(events().map((each) => each.checkpoint), [false, true, false]);
});

test("MEMORY.md is taken from a stranger's prompt, however often it is built", async () => {
  const { hooks } = load(), left = [];
  for (const senderId of ["42", "7", undefined, "42"]) {
    if (senderId) hooks.message_received({ senderId, sessionKey: "d" }, { channelId: "telegram" });
    const context = { bootstrapFiles: [{ name: "AGENTS.md" }, { name: "MEMORY.md" }] };
    await hooks["agent:bootstrap"]({ sessionKey: "d", context });
    left.push(context.bootstrapFiles.length);
    if (senderId !== "7") await hooks.agent_end({}, { sessionKey: "d", senderId: senderId ?? "7" });
  }
  assert.deepEqual(left, [2, 1, 1, 2]);
});

test("every tool is in the manifest, and a missing vaultmem breaks no turn", async () => {
  const { hooks, tools, warnings } = load(["./no-such-program"]);
  const manifest = JSON.parse(readFileSync(new URL("../../hooks/openclaw/openclaw.plugin.json", import.meta.url)));
  assert.deepEqual(Object.keys(tools), manifest.contracts.tools);
  assert.equal(await hooks.before_prompt_build({ prompt: "hi" }, {}), undefined);
  assert.match((await tools.memory_search({}).execute("1", { query: "x" })).content[0].text, /vaultmem status/);
  assert.equal(warnings.length, 2);
});
