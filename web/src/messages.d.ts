/** As `src/app/web/input.rs` reads it. */
export type Input =
  | { kind: "keyDown"; code: string; text: string; modifiers: Modifiers }
  | { kind: "keyUp"; code: string }
  | { kind: "text" | "pasted" | "composing"; text: string }
  | { kind: "mouse"; at: Pair; buttons: number; clicks: boolean }
  | { kind: "wheel"; pixels: number }
  | { kind: "tap"; at: Pair }
  | { kind: "thumb"; tilt: Pair }
  | { kind: "touch"; name: string }
  | { kind: "padButton"; pad: number; button: number; isDown: boolean }
  | { kind: "padTilt"; pad: number; tilt: Pair }
  | { kind: "fullscreen"; isOn: boolean }
  | { kind: "copied"; isCopied: boolean }
  | { kind: "notStored" | "notOpened"; cause: string }
  | { kind: "unplugged" | "blur" | "overtaken" };

export type Pair = [number, number];
export type Modifiers = Record<"shift" | "control" | "alt" | "command", boolean>;
export type Send = (input: Input) => void;

/** A picture's size, and what the screens ask of the page. */
export interface Look {
  width: number;
  height: number;
  /** CSS's pixels for each of the picture's. */
  scale: number;
  /** Of the HUD's pixels. */
  rows: number;
  screen: string;
  mode: "menu" | "level" | "raw" | "editor" | "typing";
  crt: "off" | "colour" | "amber";
  fullscreen: boolean;
  online: boolean;
  copy: string | null;
  /** The extensions of a file to choose. */
  choose: string[] | null;
  downloads: string[];
}

export type ToWorker =
  | { kind: "code"; files: Blob[] }
  | { kind: "start"; address: string; link: string }
  | { kind: "art"; bundle: number; bytes: ArrayBuffer }
  | { kind: "input"; input: Input }
  | { kind: "frame"; size: Pair; density: number; spare?: ArrayBuffer }
  | { kind: "mayClose" }
  | { kind: "sound"; port: MessagePort }
  | { kind: "file"; name: string; bytes: ArrayBuffer }
  | { kind: "make"; settings: string[][]; product: string };

export type FromWorker =
  | { kind: "log"; isWarning: boolean; line: string }
  | { kind: "progress"; words: string; share?: number }
  | { kind: "started"; sampleRate: number }
  | { kind: "frame"; look: Look; pixels: ArrayBuffer }
  | { kind: "download"; name: string; bytes: Uint8Array<ArrayBuffer> }
  | { kind: "controls"; controls: Controls }
  | { kind: "made"; bytes?: Uint8Array<ArrayBuffer>; fault?: string }
  | { kind: "stopped"; words: string };

export interface Dial {
  name: string;
  least: number;
  most: number;
  usual?: number;
}

/** The generator's. Each choice is a value and its name. */
export type Controls = { dials: Dial[] } & Record<
  "plans" | "styles" | "monuments",
  [string, string][]
>;
