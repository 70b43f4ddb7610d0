// A notebook's file may hold an output as a list of lines. Jupyter's server joins those, and JupyterLite does not,
// so JupyterLab would show a comma after each line.

import type { INotebookContent, IOutput } from "@jupyterlab/nbformat";
import type { Contents } from "@jupyterlab/services";

function joinLines(output: IOutput): void {
  if (Array.isArray(output.text)) {
    output.text = output.text.join("");
  }
  const data = (output.data ?? {}) as Record<string, unknown>;
  for (const [type, value] of Object.entries(data)) {
    if (Array.isArray(value) && !type.endsWith("json")) {
      data[type] = value.join("");
    }
  }
}

/** Joins the lines in each notebook that is opened, whether it came with the site or was uploaded. */
export function joinOutputs(contents: Contents.IManager): void {
  const get = contents.get.bind(contents);
  contents.get = async (path, options) => {
    const model = await get(path, options);
    if (options?.type === "notebook") {
      for (const cell of (model.content as INotebookContent | null)?.cells ?? []) {
        ((cell.outputs ?? []) as IOutput[]).forEach(joinLines);
      }
    }
    return model;
  };
}
