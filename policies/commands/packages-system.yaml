# Captured from apt 2.6, with some packages' lines left out.
# Not run: upgrades, dpkg -i, and Homebrew (its fixture is written from the known format).
version: 1
rules:
  - id: apt-install
    description: Drops fetching and unpacking, and keeps the totals and the packages that come and go.
    tool: Bash
    command: [apt* install, apt* upgrade, apt* dist-upgrade, apt* full-upgrade, apt* update, apt* remove, apt* purge, apt* autoremove, apt* build-dep, dpkg -i]
    action: digest
    steps:
      - clean
      - keep: { lines: '^(?:The following packages (?:will be (?:REMOVED|DOWNGRADED)|have )|REMOVING:)', indented: true }
      - keep: { lines: '^\d+ upgraded, |^(?:E|W|Err:\d+):? ' }
      - keep: { lines: '^The following NEW', indented: true }
      - drop: { lines: '^(?:Suggested|Recommended) packages:|^The following additional packages', indented: true, as: lines of package lists }
      - drop:
          lines:
            - '^(?:(?:Get|Hit):\d|Selecting previously |Preparing to unpack |Unpacking |Setting up |Processing triggers |\(Reading database)'
            - '^(?:Reading (?:package lists|state)|Building dependency tree|debconf: delaying|update-alternatives: using|Creating config file |Created symlink |Conf )'
          as: progress lines
      - group: { lines: '^(?<key>Removing|Inst|Remv) (?<file>[^ :]+)(?::\w+)? [(\[]', places: 500 }
      - general

  - id: brew-install
    description: Drops fetching and pouring, and keeps caveats and what was installed.
    tool: Bash
    command: [brew install, brew upgrade, brew reinstall]
    action: digest
    steps:
      - clean
      - keep: { lines: '^==> Caveats', until: '^==> (?:Summary|Running|Installing|Upgrading)' }
      - drop: { lines: '^(?:==> (?:Fetching|Downloading|Pouring|Installing \S+ dependency:) |Already downloaded: |#+ +[\d.]+%$|Removing: )', as: progress lines }
      - group: { lines: '^🍺 +\S*/(?<key>Cellar)/(?<file>[^/ ]+)/(?<line>[^: ]+):', places: 1000 }
      - general

tests:
  - name: apt-get install keeps the totals and a service that was not started
    call: { command: sudo apt-get install -y rsync nginx-light, output: ./fixtures/apt-install.txt }
    expect: { rule: apt-install, keeps: ['72 newly installed, 0 to remove', nginx-light, policy-rc.d denied execution], drops: [Unpacking, cowsay], maxChars: 2600 }
  - name: apt keeps the packages that it will remove
    call:
      command: apt remove -y php-common
      output: |
        Reading package lists...
        Building dependency tree...
        Reading state information...
        The following packages will be REMOVED:
          composer jsonlint php-cli php-common
        0 upgraded, 0 newly installed, 4 to remove and 171 not upgraded.
    settings: { min_chars: 0 }
    expect: { rule: apt-install, keeps: [composer jsonlint php-cli php-common, 4 to remove] }
  - name: brew install keeps the caveats
    call: { command: brew install libpq, output: ./fixtures/brew-install.txt }
    expect: { rule: brew-install, keeps: [libpq is keg-only, 'libpq:17.2'], drops: [Pouring], maxChars: 700 }
