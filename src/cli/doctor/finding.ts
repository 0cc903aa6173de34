/** One line of the doctor's report. Only `problem` fails the command. */
export interface Finding {
  topic: string;
  state: 'ok' | 'note' | 'problem';
  text: string;
  details?: string[];
}
