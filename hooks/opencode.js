// Forwards OpenCode's events to `vaultmem hook opencode`, which makes every decision.
import { spawn } from "node:child_process";

const COMMAND = ["vaultmem", "hook", "opencode"];
const TIMEOUT_MS = 10_000;
const ERROR_CHARS = 500;

// Never rejects: without an answer the turn goes on.
function send(event) {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const child = spawn(COMMAND[0], COMMAND.slice(1), { stdio: ["pipe", "pipe", "ignore"], signal, windowsHide: true });
    const chunks = [];
    child.stdout.on("data", (chunk) => chunks.push(chunk));
    child.stdin.on("error", () => {});
    child.on("error", () => resolve(""));
    child.on("close", () => resolve(Buffer.concat(chunks).toString()));
    child.stdin.end(JSON.stringify(event));
  }).then((output) => JSON.parse(output).text).catch(() => "");
}

// Files and tool output can be large, and are not wanted.
function slim({ info, parts }) {
  const kept = parts.filter(({ type, synthetic, ignored }) => ["text", "tool"].includes(type) && !synthetic && !ignored);
  return {
    id: info.id, role: info.role, time: info.time?.created, isSummary: info.summary === true,
    parts: kept.map(({ type, text, tool, state }) => ({
      type, text, tool, status: state?.status, command: state?.input?.command, exit: state?.metadata?.exit,
      error: state?.metadata?.exit ? state.output?.slice(0, ERROR_CHARS) : undefined,
    })),
  };
}

export const Vaultmem = async ({ client, directory }) => {
  const sessions = new Map();
  let work = Promise.resolve();
  const tell = (event, session, more) =>
    send({ event, session, folder: directory, argv: process.argv.slice(2), client: process.env.OPENCODE_CLIENT, ...more });

  // One at a time and in order. OpenCode does not wait for an event's handler, but it does for `dispose`.
  function capture(event, id) {
    const session = sessions.get(id);
    if (!session || session.isSubagent) return work;
    work = work.then(async () => {
      const all = await client.session.messages({ path: { id } }).then(({ data }) => data ?? [], () => []);
      const first = all.findIndex(({ info }) => info.id === session.unsent);
      const messages = first < 0 ? [] : all.slice(first).map(slim);
      // A turn goes on after a compaction, and its reply needs its prompt.
      if (event !== "compact") session.unsent = undefined;
      await tell(event, id, { messages });
    }).catch(() => {});
    return work;
  }

  async function recall({ sessionID }, { message, parts }) {
    await work;
    if (!sessions.has(sessionID)) {
      const { data } = await client.session.get({ path: { id: sessionID } });
      sessions.set(sessionID, { isSubagent: Boolean(data?.parentID) });
    }
    const session = sessions.get(sessionID);
    if (session.isSubagent) return;
    const opening = session.isStarted ? "" : await tell("start", sessionID);
    session.isStarted = true;
    session.unsent ??= message.id;
    const prompt = slim({ info: message, parts }).parts.map((part) => part.text).join("\n");
    const text = [opening, await tell("prompt", sessionID, { prompt })].filter(Boolean).join("\n");
    const id = `${parts.at(-1).id}m`;
    if (text) parts.push({ id, sessionID, messageID: message.id, type: "text", text, synthetic: true });
  }

  return {
    "chat.message": (input, output) => recall(input, output).catch(() => {}),
    "experimental.session.compacting": ({ sessionID }) => capture("compact", sessionID),
    event: async ({ event }) => event.type === "session.idle" && capture("idle", event.properties.sessionID),
    dispose: () => Promise.all([...sessions.keys()].map((id) => capture("end", id))),
  };
};
