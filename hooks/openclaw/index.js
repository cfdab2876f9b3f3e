// Forwards OpenClaw's events to `vaultmem hook openclaw`, which makes every decision.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";

const TOOLS = JSON.parse(readFileSync(new URL("./tools.json", import.meta.url), "utf8"));
const TIMEOUT_MS = 12_000;
const FULL_SHARE = 0.75;
const COOLDOWN_MS = 60 * 60_000;
const KEPT = 500;

// `register` runs several times in one process, each time on a module of its own.
const state = (globalThis[Symbol.for("vaultmem")] ??= { runs: new Map(), sessions: new Map() });

function entry(map, key) {
  if (!map.has(key)) map.set(key, {});
  if (map.size > KEPT) map.delete(map.keys().next().value);
  return map.get(key);
}

function plain(ctx) {
  return Object.fromEntries(Object.entries(ctx ?? {}).filter(([, value]) => ["string", "number"].includes(typeof value)));
}

// Never rejects: without an answer the turn goes on.
function send(api, event) {
  const [program, ...args] = api.pluginConfig?.command ?? ["vaultmem", "hook", "openclaw"];
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const child = spawn(program, args, { stdio: ["pipe", "pipe", "ignore"], signal, windowsHide: true });
    const chunks = [];
    child.stdout.on("data", (chunk) => chunks.push(chunk));
    child.stdin.on("error", () => {});
    child.on("error", (error) => api.logger?.warn(`vaultmem: ${error.message}. Run \`vaultmem connect openclaw\` again.`));
    child.on("close", () => {
      try {
        resolve(JSON.parse(Buffer.concat(chunks).toString()));
      } catch {
        resolve(undefined);
      }
    });
    child.stdin.end(JSON.stringify(event));
  });
}

// The event holds the whole history. Tool results and images can be large, and are not wanted.
function lastTurn(messages = []) {
  const start = Math.max(messages.findLastIndex((message) => message.role === "user"), 0);
  const slim = (content) => (Array.isArray(content) ? content.filter((part) => ["text", "toolCall"].includes(part.type)) : content);
  return messages.slice(start).map(({ role, content, idempotencyKey, toolName, toolCallId, isError }) => ({
    role, idempotencyKey, toolName, toolCallId, isError,
    content: role !== "toolResult" ? slim(content) : isError ? String(content?.[0]?.text ?? "").slice(0, 500) : "",
  }));
}

function isNearlyFull(session, messages = []) {
  const usage = messages.findLast((message) => message.usage)?.usage ?? {};
  const used = (usage.input ?? 0) + (usage.cacheRead ?? 0) + (usage.cacheWrite ?? 0) + (usage.output ?? 0);
  if (!(used > FULL_SHARE * session.budget) || Date.now() - (session.savedAt ?? 0) < COOLDOWN_MS) return false;
  session.savedAt = Date.now();
  return true;
}

function register(api) {
  const session = (ctx) => entry(state.sessions, ctx?.sessionKey);

  api.on("before_prompt_build", (event, ctx) => {
    Object.assign(entry(state.runs, ctx.runId), { began: Date.now(), provenance: ctx.inputProvenance?.kind });
    const known = session(ctx);
    const hasHistory = event.messages?.some((message) => message.role === "user");
    const isStart = ctx.trigger === "user" && (!hasHistory || known.isStarted !== true);
    known.isStarted ||= isStart;
    if (ctx.trigger === "user") known.ctx = plain(ctx);
    return send(api, { event: "prompt", prompt: event.currentUserMessage ?? event.prompt, isStart, ctx: plain(ctx) });
  });

  // No other event says how large the model's context is.
  api.on("model_call_started", (event, ctx) => {
    session({ sessionKey: event.sessionKey ?? ctx?.sessionKey }).budget = event.contextTokenBudget ?? ctx?.contextTokenBudget;
  });

  api.on("agent_end", async (event, ctx) => {
    const runId = event.runId ?? ctx.runId;
    const known = session(ctx);
    const answered = known.waiting?.findIndex(({ senderId }) => senderId === String(ctx.senderId)) ?? -1;
    if (answered >= 0) known.waiting.splice(answered, 1);
    const turn = { messages: lastTurn(event.messages), success: event.success, runId, ...entry(state.runs, runId) };
    await send(api, { event: "turn", ...turn, checkpoint: isNearlyFull(known, event.messages), ctx: plain(ctx) });
  });

  for (const name of ["before_compaction", "before_reset"]) {
    api.on(name, async (_, ctx) => {
      const known = session(ctx);
      known.isStarted = false;
      // These events do not say whose conversation it is. Its last turn does.
      await send(api, { event: "checkpoint", isCompaction: name === "before_compaction", ctx: { ...known.ctx, ...plain(ctx) } });
    });
  }

  api.on("heartbeat_prompt_contribution", (_, ctx) => send(api, { event: "heartbeat", ctx: plain(ctx) }));

  // OpenClaw gives MEMORY.md to every direct chat, a stranger's too, and does not tell this hook whose it is.
  // So it stays only if everyone who waits for an answer in that session is the owner.
  api.on("message_received", (event, ctx) => {
    const senderId = String(event.senderId ?? ctx?.senderId ?? event.from);
    const known = session({ sessionKey: event.sessionKey ?? ctx?.sessionKey });
    known.waiting = [...(known.waiting ?? []), { senderId, channel: ctx?.channelId, at: Date.now() }];
  });
  api.registerHook("agent:bootstrap", async ({ sessionKey, context }) => {
    const known = session({ sessionKey });
    known.waiting = (known.waiting ?? []).filter(({ at }) => Date.now() - at < COOLDOWN_MS);
    const senders = new Map(known.waiting.map((sender) => [`${sender.channel}:${sender.senderId}`, sender]));
    const asked = [...senders.values()].map((sender) => send(api, { event: "bootstrap", ctx: { sessionKey, ...sender } }));
    if (!(await Promise.all(asked)).every((answer) => answer?.isPrivate)) {
      context.bootstrapFiles = context.bootstrapFiles.filter((file) => file.name.toUpperCase() !== "MEMORY.MD");
    }
  }, { name: "vaultmem-privacy" });

  for (const { name, description, parameters } of TOOLS) {
    const tool = { name: `memory_${name}`, label: `Memory ${name}`, description, parameters, catalogMode: "direct-only" };
    api.registerTool((ctx) => ({
      ...tool,
      async execute(_, given) {
        const answer = await send(api, { event: "tool", name, arguments: given, ctx: plain(ctx) });
        const text = answer?.text ?? "Memory did not answer. `vaultmem status` shows why.";
        return { content: [{ type: "text", text }], details: {} };
      },
    }), { name: tool.name });
  }
}

export default { id: "vaultmem", name: "vaultmem", kind: "memory", register };
