/** The words that run from one line into the next. */
export const brokenWords = (page) =>
  page.evaluate(`(() => {
    const [texts, range, broken] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), new Range(), []];
    for (let text = texts.nextNode(); text; text = texts.nextNode())
      for (const { 0: word, index } of text.data.matchAll(/[\\p{L}\\p{N}_]{2,}/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
      }
    return broken;
  })()`);
