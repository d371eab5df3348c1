/** Addresses are from the folder of the scripts. */
export interface Download {
  url: string;
  size: number;
}

/** `tools/site` writes it. The first bundle of art is what the first smash needs. */
declare const contents: {
  code: [unpacker: Download, game: Download];
  art: (Download & { files: [path: string, length: number][] })[];
  scripts: string[];
};
export default contents;
