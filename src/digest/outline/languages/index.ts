import type { Language } from '../language.ts';
import { go } from './go.ts';
import { javascript } from './javascript.ts';
import { python } from './python.ts';
import { tsx, typescript } from './typescript.ts';

export const languages: Language[] = [go, javascript, python, tsx, typescript];
