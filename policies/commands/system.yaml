# Captured from rsync 3.5, GNU tar 1.34, UnZip 6.0, Zip 3.0 and procps 4.0. Long lists of files are shortened.
version: 1
rules:
  - id: rsync
    description: Drops progress, and keeps deletions, errors and totals ahead of the files that were copied.
    tool: Bash
    command: [rsync]
    action: digest
    steps:
      - clean
      - keep: { lines: '^(?:\*?deleting |rsync[: ]|sent [\d,.]+|total size is )' }
      - drop: { lines: '^ +[\d,.]+[KMG]? +\d+% ', as: progress lines }
      - fit: { chars: 2500 }

  - id: unzip
    description: Names the first files that were packed or unpacked and counts the rest.
    tool: Bash
    command: [unzip, zip]
    output: '^ +(?:inflating|extracting|adding): '
    action: digest
    steps:
      - clean
      - group: { lines: '^ +(?<key>inflating|extracting|creating|adding): (?<file>\S+)(?: \(\w+ \d+%\))?$', places: 800 }
      - general

  - id: ps
    description: Drops kernel threads, shortens long command lines and folds workers of one program.
    tool: Bash
    command: [ps]
    action: digest
    steps:
      - clean
      - keep: { lines: '^ *(?:USER|UID|PID) |<defunct>' }
      - drop: { lines: ' \d+:\d\d \[[^\]]+\]$', as: kernel threads }
      - group: { lines: '^\S+ +(?<file>\d+) .* \d+:\d\d (?<key>\S.{0,200})$', examples: 2 }
      - fit: { chars: 6000, width: 240 }

tests:
  - name: rsync keeps a deletion and an error
    call: { command: rsync -av --delete site missing dest/, exitCode: 23, output: ./fixtures/rsync.txt }
    expect: { rule: rsync, keeps: [deleting site/uploads.db, 'missing" failed', (code 23), 'total size is 1,963,609'], maxChars: 2800 }
  - name: rsync drops its meters
    call: { command: rsync -avP site dest/, output: ./fixtures/rsync.progress.txt }
    expect: { rule: rsync, keeps: [site/accessor-pairs.js, total size is], drops: [to-chk] }
  - name: unzip shows where files went
    call: { command: unzip -o site.zip -d un, output: ./fixtures/unzip.txt }
    expect: { rule: unzip, keeps: ['Archive:  site.zip', un/site/], maxChars: 1200 }
  - name: zip reads alike
    call: { command: zip -r site.zip site, output: ./fixtures/zip.txt }
    expect: { rule: unzip, keeps: ['adding: site/'], maxChars: 1100 }
  - name: ps keeps each program
    call: { command: ps aux, output: ./fixtures/ps.txt }
    expect: { rule: ps, keeps: ['%CPU', kube-scheduler, http.server, 'nginx: master process', 'more nginx: worker process'], maxChars: 2400 }
  - name: tar needs no rule
    call: { command: tar cvzf site.tgz site missing, exitCode: 2, output: ./fixtures/tar.txt }
    expect: { rule: long-output, keeps: ['missing: Cannot stat', Exiting with failure status], maxChars: 4200 }
