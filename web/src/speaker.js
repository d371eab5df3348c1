// On the audio thread: plays the mixer's blocks, and asks for another as each is used up.

/** The pairs of samples in a block, and the blocks that are kept in hand: about 60 ms in all. */
const PAIRS = 512;
const IN_HAND = 5;
/** Each time that it runs dry it keeps one more in hand, up to this many. */
const MOST_IN_HAND = 12;

class Speaker extends AudioWorkletProcessor {
  /** @type {Float32Array[]} */
  blocks = [];
  /** Of the first block. */
  played = 0;
  inHand = IN_HAND;
  isDry = true;
  /** @type {MessagePort | undefined} */
  mixer;

  constructor() {
    super();
    this.port.onmessage = (/** @type {MessageEvent<MessagePort>} */ { data: mixer }) => {
      this.mixer = mixer;
      mixer.onmessage = ({ data }) => this.blocks.push(data);
      for (let count = 0; count < IN_HAND; count++) mixer.postMessage(PAIRS);
    };
  }

  /**
   * @param {unknown} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, [[left, right]]) {
    for (let index = 0; index < left.length; index++) {
      const block = this.blocks[0];
      if (!block && !this.isDry && this.inHand < MOST_IN_HAND) {
        this.inHand++;
        this.mixer?.postMessage(PAIRS);
      }
      this.isDry = !block;
      if (!block) break;
      left[index] = block[this.played++];
      right[index] = block[this.played++];
      if (this.played === block.length) {
        this.blocks.shift();
        this.played = 0;
        this.mixer?.postMessage(PAIRS);
      }
    }
    return true;
  }
}

registerProcessor("speaker", Speaker);
