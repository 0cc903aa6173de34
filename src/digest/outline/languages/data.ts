import type { Language } from '../language.ts';
import { readJson } from '../data/json.ts';
import { readLog } from '../data/log.ts';
import { readRecords } from '../data/records.ts';
import { readTable } from '../data/table.ts';
import { readYaml } from '../data/yaml.ts';

export const dataFormats: Language[] = [
  {
    name: 'json',
    extensions: ['json', 'jsonc', 'json5', 'geojson', 'har', 'map', 'sarif', 'webmanifest', 'tfstate', 'avsc'],
    files: /^(\.(babel|eslint|swc)rc|(flake|deno)\.lock)$/,
    read: readJson,
    data: true,
  },
  { name: 'yaml', extensions: ['yaml', 'yml'], files: /^(podfile|pubspec)\.lock$/, read: readYaml, data: true },
  { name: 'json lines', extensions: ['jsonl', 'ndjson'], read: readRecords },
  { name: 'csv', extensions: ['csv', 'tsv', 'psv'], read: readTable },
  { name: 'log', extensions: ['log'], files: /\.log\.[\d-]+$|^(syslog|nohup\.out)$/, read: readLog },
];
