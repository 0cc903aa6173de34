# Captured from pip 23.2, uv 0.12 and Poetry 2.5 against a local index, and from conda 26.7 and micromamba 2.9.
# Not run: mamba, pip wheel, uv pip and uv tool.
version: 1
rules:
  - id: pip-install
    description: Drops collecting, downloading and building, and keeps what was installed and every conflict.
    tool: Bash
    command: [pip* install, pip* download, pip* wheel, pip* uninstall]
    action: digest
    steps:
      - clean
      # The last package collected before an error is the one that failed.
      - keep: { lines: '^ *(?:ERROR|error): ', before: 4, unless: 'dependency resolver|Cannot install' }
      - group: { lines: '^Requirement (?<key>already satisfied): (?<file>[\w.-]+)[^\w.-].*\((?<line>[\w.+!]+)\)$', places: 500 }
      - group: { lines: '^ *Successfully (?<key>uninstalled) (?<file>\S+)$', places: 800 }
      - drop:
          lines:
            - '^ *(?:Collecting|Downloading|Using cached|Processing|Obtaining|Saved|File was already downloaded) '
            - '^ *(?:Installing collected packages|Attempting uninstall|Found existing installation|Stored in directory):'
            - '^ *(?:Uninstalling \S+:$|Created wheel for |[━╸╺]|\[notice\] )'
            - ': (?:started|finished with status .done.|still running\.\.\.)$'
          as: progress lines
      - keep: { lines: '^Successfully |, but you have |^ +\S+ \S+ depends on ' }
      - general: { width: 1500 }

  - id: uv-sync
    description: Drops progress and debug lines, and lists the packages that changed.
    tool: Bash
    command: [uv sync, uv add, uv remove, uv lock, uv pip install, uv pip sync, uv pip uninstall, uv tool install]
    action: digest
    steps:
      - clean
      - drop: { lines: '^(?:DEBUG|TRACE) |^ *(?:Downloading|Downloaded|Building|Built) ', as: progress lines }
      - group: { lines: '^ (?<key>[+~-]) (?<file>\S+)$', places: 1500 }
      - general

  - id: poetry-install
    description: Lists the packages that were installed on one line. Updates, removals and failures stay.
    tool: Bash
    command: [poetry install, poetry add, poetry update, poetry sync, poetry remove]
    action: digest
    steps:
      - clean
      - keep: { lines: '^Package operations: |^  [-•] (?:Updating|Downgrading|Removing) ' }
      - group: { lines: '^  [-•] (?<key>Installing) (?<file>\S+) \((?<line>[^ )]+)\)$', places: 1500 }
      - general

  - id: conda-install
    description: Drops progress and the download table, and lists new packages with their versions.
    tool: Bash
    command: [conda create, conda install, conda update, conda env create, conda env update, '*mamba create', '*mamba install', '*mamba update', '*mamba env create']
    action: digest
    steps:
      - clean
      - drop: { lines: '^The following packages will be downloaded', through: '^ +Total: ', as: lines of downloads }
      - drop: { lines: ['\.\.\.working\.\.\. done$', ' [✔⧖] (?:Done|Starting)', '^(?:Linking|Unlinking) \S+$', '^─+$', '^#$'], as: progress lines }
      - group: { lines: ['^  (?<key>[+-]) (?<file>\S+) +(?<line>\d\S*) ', '^  \S+ +(?<key>[\w.-]+)/[\w-]+::(?<file>\S+)$'], places: 1500 }
      - general

tests:
  - name: pip install keeps a conflict that it went ahead with
    call: { command: python3 -m pip install -r requirements.txt, output: ./fixtures/pip-install.txt }
    expect: { rule: pip-install, keeps: ['legacy 0.7.4 requires nova<0.0.2', Successfully installed anchor-1.9.1, zephyr-2.5.5], drops: [Collecting], maxChars: 1300 }
  - name: pip install keeps both sides of a conflict that stopped it
    call: { command: .venv/bin/pip install -r requirements.txt legacy, exitCode: 1, output: ./fixtures/pip-install.conflict.txt }
    expect: { rule: pip-install, keeps: ['legacy 0.7.4 depends on nova<0.0.2', 'modern 2.0.0 depends on nova>0.0.2', ResolutionImpossible], maxChars: 1300 }
  - name: pip install gives the versions that were already there
    call: { command: pip3 install -r requirements.txt, output: ./fixtures/pip-install.satisfied.txt }
    expect: { rule: pip-install, keeps: ['beacon:3.15.2'], maxChars: 1000 }
  - name: pip uninstall names what it removed
    call: { command: pip uninstall -y -r requirements.txt, output: ./fixtures/pip-uninstall.txt }
    expect: { rule: pip-install, keeps: [zephyr-2.5.5], drops: [Found existing], maxChars: 1100 }
  - name: uv sync lists what changed
    call: { command: uv sync -v --reinstall, output: ./fixtures/uv-sync.verbose.txt }
    expect: { rule: uv-sync, keeps: [Installed 40 packages, xenon==1.2.6], drops: [DEBUG], maxChars: 1100 }
  - name: uv add keeps the build's own error
    call: { command: uv add -v pgwire, exitCode: 1, output: ./fixtures/uv-add.failed.txt }
    settings: { min_chars: 0 }
    expect: { rule: uv-sync, keeps: [pgwire==2.9.9, pg_config executable not found] }
  - name: poetry install lists versions
    call: { command: poetry install, output: ./fixtures/poetry-install.txt }
    settings: { min_chars: 0 }
    expect: { rule: poetry-install, keeps: ['40 installs, 0 updates', 'hazel:0.9.5', Writing lock file], maxChars: 1000 }
  - name: micromamba create lists versions
    call: { command: micromamba create -y -n ops gh opentofu uv, output: ./fixtures/micromamba-create.txt }
    expect: { rule: conda-install, keeps: ['opentofu:1.11.5', 'Install: 14 packages', Transaction finished], drops: [Linking], maxChars: 2000 }
  - name: conda create lists each package once
    call: { command: conda create -y -n tools jq ripgrep, output: ./fixtures/conda-create.txt }
    settings: { min_chars: 0 }
    expect: { rule: conda-install, keeps: [ripgrep-15.2.0, conda activate], drops: [310 KB] }
