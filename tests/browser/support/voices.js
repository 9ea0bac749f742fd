// A device with these voices, which keeps what they say in `spoken`.
export function withVoices(voices) {
  return `window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const synthesis = { getVoices: () => ${JSON.stringify(voices)}, cancel() {}, speak: ({ text, voice }) => spoken.push(voice.name + ": " + text) };
    Object.defineProperty(window, "speechSynthesis", { value: synthesis });`;
}
