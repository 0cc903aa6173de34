version: 1

rules:
  - id: slim-pip
    description: Drops downloads and progress bars, and keeps what was installed and every error.
    tool: Bash
    command: [pip* install, pip* download, pip* wheel]
    orOutput:
      - '^Collecting [\w.\[\],-]+(?:[<>=!~]\S+)?(?: \(from .*\))?\s*$'
      - '^Requirement already satisfied: '
      - '^Installing collected packages: '
    action: digest
    steps:
      - clean
      # The last package collected before an error is the one that failed.
      - keep: { lines: '^ *(?:ERROR|error): ', before: 4, unless: 'dependency resolver|Cannot install' }
      - drop:
          lines:
            - '^ *(?:Collecting|Downloading|Using cached|Obtaining|File was already downloaded) '
            - '^Processing \S+\.(?:whl|tar\.gz|zip)\b'
            - '^ *(?:[━╸╺]|\|[█▏▎▍▌▋▊▉ ]+\| |Created wheel for |Stored in directory: |Installing collected packages: )'
            - '^ *(?:Attempting uninstall|Found existing installation): |^ *Uninstalling \S+:$'
            - ': (?:started|finished with status .done.|still running\.\.\.)$'
          as: progress lines
      - drop: { lines: '^Requirement already satisfied: ', as: requirements already satisfied, examples: 3 }
      - clamp

  - id: slim-pip-list
    description: Gives every package's name and version, and the folder that they share once.
    tool: Bash
    output: '^Package +Version +(?:Editable project location +)?Location +Installer\s*$'
    orOutput: '^Package +Version '
    action: digest
    steps:
      - clean
      - group: { lines: '^(?<file>[\w.-]+) +(?<line>\d\S*) +(?<key>/\S+-packages(?: +\w+)?)$', places: 6000 }
      - clamp

tests:
  - name: a verbose list
    call: { command: '', output: ../../commands/fixtures/pip-list.txt }
    expect: { rule: slim-pip-list, keeps: ['argon:3.18.5', 'zephyr:2.5.5'], maxChars: 1300 }
  - name: an install, known by its text alone
    call: { command: '', output: ../../commands/fixtures/pip-install.txt }
    expect:
      rule: slim-pip
      keeps: [Successfully installed anchor-1.9.1, 'legacy 0.7.4 requires nova<0.0.2']
      drops: [Downloading, ━]
      maxChars: 1300
  - name: a conflict
    call: { command: python3 -m pip install legacy, exitCode: 1, output: ../../commands/fixtures/pip-install.conflict.txt }
    expect: { rule: slim-pip, keeps: [Exit code 1, 'modern 2.0.0 depends on nova>0.0.2', ResolutionImpossible] }
  - name: an install too short for a cut to pay is still cleaned
    call: { command: pip install six, output: "Collecting six\n\e[32mSuccessfully installed six-1.16.0\e[0m\n" }
    expect: { rule: slim-pip, keeps: ["Collecting six\nSuccessfully installed six-1.16.0"], drops: ["\e", '[skim'] }
