import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { programs } from '../../scripts/lib/programs.js';
import { freePort } from '../../scripts/lib/serve.js';

const ELEMENT_ID = 'element-6066-11e4-a52e-4f735466cecf';
const START_TIMEOUT_MS = 30_000;

async function startDriver() {
  const { origin, hostname, port } = new URL(`http://127.0.0.1:${await freePort()}`);

  const args = ['--auto-servernum', programs.webkit.find(), `--host=${hostname}`, `--port=${port}`];
  // In a process group of its own, so that the display, the driver and the browser can be stopped together.
  const child = spawn('xvfb-run', args, { detached: true, stdio: 'ignore' });
  const exited = once(child, 'exit');
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const kill = () => isRunning() && process.kill(-child.pid);
  process.once('exit', kill);
  const stop = async () => {
    kill();
    await exited;
  };

  const deadline = Date.now() + START_TIMEOUT_MS;
  while (isRunning() && Date.now() < deadline) {
    if (await fetch(`${origin}/status`).catch(() => false)) return { origin, stop };
    await sleep(100);
  }
  await stop();
  throw new Error('WebKitWebDriver did not start.');
}

async function post(url, body) {
  const response = await fetch(url, { method: 'POST', body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

/** WebKitGTK on a virtual display. An element returned by `evaluate` can be clicked or typed into. */
export async function launchWebKit() {
  const driver = await startDriver();
  const { sessionId } = await post(`${driver.origin}/session`, { capabilities: {} }).catch(async (error) => {
    await driver.stop();
    throw error;
  });
  const session = `${driver.origin}/session/${sessionId}`;

  return {
    goto: (url) => post(`${session}/url`, { url }),
    evaluate: (pageFunction, ...args) =>
      post(`${session}/execute/sync`, { script: `return (${pageFunction})(...arguments)`, args }),
    click: (element) => post(`${session}/element/${element[ELEMENT_ID]}/click`, {}),
    type: (element, text) => post(`${session}/element/${element[ELEMENT_ID]}/value`, { text }),
    close: () => fetch(session, { method: 'DELETE' }).finally(driver.stop),
  };
}
