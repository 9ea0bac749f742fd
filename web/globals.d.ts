/** wasm-bindgen's script, through which the wasm reaches the browser. */
interface Glue {
  browserImports(): WebAssembly.Imports;
  runMain(instance: WebAssembly.Instance, module: WebAssembly.Module): void;
}

interface Window {
  pozitiaInitialaGlue: Glue;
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
