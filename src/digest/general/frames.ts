import type { Cuts } from './cuts.ts';
import { depthOf, type Survey } from './survey.ts';

const library =
  /node_modules[\\/]|\bnode:\w|\(internal\/|(?:site|dist)-packages[\\/]|[\\/][Ll]ib[\\/](?:python\d|ruby[\\/])|<frozen |<internal:|\/usr\/(?:local\/)?(?:lib|include|share|go)|\/usr\/bin\/\.\.\/|\/include\/c\+\+\/|\/go[/-]?\d[\d.]+\/(?:\w+\/)?src\/|\/rustc\/|\.(?:cargo|rustup)[\\/]|\/gems\/|\/pkg\/mod\/|\/vendor\/|\/src\/(?:runtime|testing|reflect)\/|_testmain\.go|sysdeps\/|\/csu\/|\(\/lib(?:64)?\/|libsanitizer|\((?:<anonymous>|native)\)|\bat (?:java|javax|jdk|sun|junit|kotlinx?|scala|System|Microsoft|Xunit|NUnit|org\.(?:junit|testng|opentest4j|gradle|apache|springframework|hibernate|mockito|codehaus))\./;

/** Whether a line names a place in a dependency, the runtime or the system. */
export const inLibrary = (text: string): boolean => library.test(text);

interface Frame {
  start: number;
  end: number;
  own: boolean;
}

/** The frame around the line that gives its place: Go and Rust name the function above it, Python quotes it below. */
function frameAt({ lines, roles }: Survey, index: number): Frame {
  const { text } = lines[index]!;
  const above = lines[index - 1]?.text ?? '';
  const named = /\.go:\d/.test(text) ? /^created by |\)$/.test(above) : /^\s+\d+: +\S/.test(above);
  let end = index + 1;
  if (roles[index] === 'note') while (roles[end] === 'excerpt') end++;
  else if (/^\s*File "|: in \S+$/.test(text)) {
    const depth = depthOf(lines[index]!);
    const isSource = () => roles[end] !== 'frame' && roles[end] !== 'mark' && depthOf(lines[end]!) > depth;
    while (end < lines.length && end < index + 8 && isSource()) end++;
  }
  return {
    start: named && roles[index - 1] !== 'frame' ? index - 1 : index,
    end,
    own: !inLibrary(text) && !/^In file included |^ +from \S+[,:]$/.test(text),
  };
}

/** Stack traces, and a compiler's chains of notes. Every line of a frame takes the role of the one with its place. */
export function tracesOf(survey: Survey): Frame[][] {
  const traces: Frame[][] = [];
  const { roles } = survey;
  for (let index = 0; index < roles.length; index++) {
    if (roles[index] !== 'frame' && roles[index] !== 'note') continue;
    const frame = frameAt(survey, index);
    if (roles[index] === 'frame') roles.fill('frame', frame.start, frame.end);
    const trace = traces.at(-1);
    if (trace && trace.at(-1)!.end >= frame.start) trace.push(frame);
    else traces.push([frame]);
    index = frame.end - 1;
  }
  return traces;
}

/** Folds each run of library frames. A trace with no frame of the user's keeps its two ends. */
export function foldLibraryFrames({ lines, roles }: Survey, traces: Frame[][], cuts: Cuts): void {
  for (const trace of traces) {
    const isNotes = roles[trace[0]!.start] === 'note';
    const frames = isNotes || trace.some(({ own }) => own) ? trace : trace.slice(1, -1);
    for (let nth = 0; nth < frames.length; nth++) {
      if (frames[nth]!.own) continue;
      const first = nth;
      while (frames[nth + 1]?.own === false) nth++;
      const [start, end] = [frames[first]!.start, frames[nth]!.end];
      if (end - start === 1 && lines[start]!.text.length < 60) continue;
      const unit = isNotes || end - start > nth - first + 1 ? 'line' : 'frame';
      cuts.take(start, end, cuts.markPlural(start, `library ${unit}s`));
    }
  }
}
