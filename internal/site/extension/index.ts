// The extension as JupyterLite loads it.

import type { JupyterFrontEnd, JupyterFrontEndPlugin } from "@jupyterlab/application";
import type { ISessionContext } from "@jupyterlab/apputils";
import type { IKernelClient, IKernelSpecs } from "@jupyterlite/services";
import { Drive } from "./drive";
import { borrow, type Lab, type Scope } from "./lab";
import { joinOutputs } from "./outputs";
import { Relay } from "./relay";
import { followRevisions } from "./revisions";

/** What the site's build says of its contents. */
interface Site {
  start: string;
  digests: Record<string, string>;
}

const here: string = (document.currentScript as HTMLScriptElement).src;
const linkedToAFile: boolean = new URLSearchParams(location.search).has("path");

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(new URL("kernel.bin", here));
  if (!response.ok || !response.body) {
    throw new Error(`${response.url} could not be fetched: ${response.status}`);
  }
  const wasm = response.body.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

// All kernels share the program, which loads while JupyterLab does. If that failed, each new kernel tries again.
let program: Promise<WebAssembly.Module> = compile();

async function offerRestart(lab: Lab, app: JupyterFrontEnd, kernelId: string, message: string): Promise<void> {
  const { Dialog, showDialog } = lab.apputils;
  const buttons = [Dialog.cancelButton({ label: "Not now" }), Dialog.okButton({ label: "Restart" })];
  const answer = await showDialog({ title: "The kernel has died", body: message, buttons });
  const sessions = Array.from(app.shell.widgets("main"), (widget) => (widget as { sessionContext?: ISessionContext }).sessionContext);
  if (answer.button.accept) {
    await sessions.find((context) => context?.session?.kernel?.id === kernelId)?.restartKernel();
  }
}

function addKernel(lab: Lab, app: JupyterFrontEnd, specs: IKernelSpecs, client: IKernelClient): void {
  const running = new Map<string, Relay>();
  specs.register({
    spec: { name: "misere", display_name: "Misère", language: "misere", argv: [], resources: {} },
    create: async (options) => {
      program = program.catch(compile);
      const kernel = new Relay(lab, options, {
        script: new URL("worker.js", here),
        program,
        files: new Drive(app.serviceManager.contents),
        onDeath: (message) => offerRestart(lab, app, options.id, message),
      });
      running.set(kernel.id, kernel);
      kernel.disposed.connect(() => running.delete(kernel.id));
      return kernel;
    },
  });
  // JupyterLite's own interrupt only cancels the cells that wait, and never tells the kernel.
  client.interrupt = async (id) => running.get(id)?.interrupt();
}

async function openStart(app: JupyterFrontEnd, path: string): Promise<void> {
  await app.restored;
  if (!linkedToAFile && !Array.from(app.shell.widgets("main")).some((widget) => "context" in widget)) {
    await app.commands.execute("filebrowser:open-path", { path });
  }
}

function plugins(lab: Lab): JupyterFrontEndPlugin<void>[] {
  const site: Site = JSON.parse(lab.coreutils.PageConfig.getOption("litePluginSettings")).misere;
  return [
    {
      id: "misere:kernel",
      autoStart: true,
      requires: [lab.services.IKernelSpecs, lab.services.IKernelClient],
      activate: (app, specs: IKernelSpecs, client: IKernelClient) => addKernel(lab, app, specs, client),
    },
    { id: "misere:outputs", autoStart: true, activate: (app) => joinOutputs(app.serviceManager.contents) },
    // JupyterLab opens no document until this is done.
    { id: "misere:revisions", autoStart: true, activate: (app) => followRevisions(lab, app.serviceManager.contents, site.digests) },
    { id: "misere:start", autoStart: true, activate: (app) => void openStart(app, site.start) },
  ];
}

// A container of webpack's module federation, which is the form that JupyterLab's extensions take.
const page = window as { _JUPYTERLAB?: Record<string, object> };
let shared: Scope = {};
page._JUPYTERLAB ??= {};
page._JUPYTERLAB.misere = {
  init(scope: Scope): void {
    shared = scope;
  },
  async get(): Promise<() => object> {
    const lab = await borrow(shared);
    return () => ({ __esModule: true, default: plugins(lab) });
  },
};
