/** wasm-bindgen's output, which exists only during a build. */
declare module "wasm-glue" {
  export function browserImports(): WebAssembly.Imports;
  export function runMain(instance: WebAssembly.Instance, module: WebAssembly.Module): void;
}

interface Window {
  /** The parts of the wasm in base64, where they can't be fetched. */
  pozitiaInitialaWasm?: string[];
  /** A learning platform's SCORM 1.2 runtime. */
  API?: ScormApi;
}

interface ScormApi {
  LMSInitialize(argument: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(argument: ""): string;
  LMSFinish(argument: ""): string;
}
