# Captured from RubyGems 3.3, Bundler 2.3, Composer 2.5, Cargo 1.95 and Go 1.26, each against a local index.
# Not run: the forms that update, remove or vendor packages.
version: 1
rules:
  - id: bundle-install
    description: Lists installed gems on one line, and keeps their messages and build errors.
    tool: Bash
    command: [bundle install, bundle update, bundle add, gem install, gem update]
    action: digest
    steps:
      - clean
      - drop: { lines: '^(?:Fetching \S+(?: \d.*)?$|Parsing documentation |Installing ri documentation |Done installing documentation )', as: progress lines }
      - drop: { lines: '^  /\S+/rubygems/ext/builder\.rb:\d', until: '^$', as: lines of RubyGems frames }
      - group: { lines: ['^(?<key>Installing|Using) (?<file>\S+) (?<line>\d\S*)$', '^Successfully (?<key>installed) (?<file>\S+)$'], places: 1000 }
      - general

  - id: composer-install
    description: Lists installed packages once. Upgrades, removals and abandoned packages stay.
    tool: Bash
    command: [composer install, composer update, composer require, composer remove, composer create-project]
    action: digest
    steps:
      - clean
      - keep: { lines: '^  - (?:Upgrading|Downgrading|Removing) |^Package \S+ is abandoned' }
      - drop: { lines: '^  - Downloading |^ *\d+/\d+ \[[=>-]+\] ', as: progress lines }
      - group: { lines: '^  - (?<key>Locking)(?= )', places: 0 }
      - group: { lines: '^  - (?<key>Installing) (?<file>\S+) \((?<line>[^ )]+)\)(?:: Extracting archive)?$', places: 1200 }
      - general

  - id: cargo-fetch
    description: Drops the crates that were downloaded and compiled, and keeps version changes and what was installed.
    tool: Bash
    command: [cargo fetch, cargo install, cargo update, cargo vendor, cargo generate-lockfile]
    action: digest
    steps:
      - clean
      - keep: { lines: '^ +(?:Installed|Replaced|Downgrading|Updating \S+ v)' }
      - drop: { lines: '^ +(?:Download(?:ing|ed)|Compiling|Vendoring) \S+ v\d', as: crates }
      - group: { lines: '^ +(?<key>Adding|Removing) (?<file>\S+) (?<line>v\S+)', places: 800 }
      - general

  - id: go-mod
    description: Drops downloads, and keeps the modules that were added, upgraded or not found.
    tool: Bash
    command: [go mod tidy, go mod download, go mod vendor, go get]
    action: digest
    steps:
      - clean
      - keep: { lines: '^go: (?:upgraded|downgraded|removed) ' }
      - drop: { lines: '^go: (?:downloading|extracting|finding) ', as: downloads }
      - group: { lines: '^go: (?<key>added|found) (?:\S+ in )?(?<file>\S+) (?<line>v\S+)$', places: 1500 }
      - general

tests:
  - name: bundle install keeps why a native extension failed
    call: { command: bundle install, exitCode: 5, output: ./fixtures/bundle-install.failed.txt }
    expect: { rule: bundle-install, keeps: ["can't find header files for ruby", 'installing pgwire (1.5.4)'], drops: [parallel_installer], maxChars: 2000 }
  - name: gem install keeps a gem's message
    call: { command: gem install anchor beacon kelp, output: ./fixtures/gem-install.txt }
    expect: { rule: bundle-install, keeps: [kelp 3 drops Ruby 2.7, anchor-1.9.1, 29 gems installed], maxChars: 900 }
  - name: composer install keeps an abandoned package
    call: { command: composer install, output: ./fixtures/composer-install.txt }
    expect: { rule: composer-install, keeps: [kits/kelp is abandoned, 31 installs, 'kits/dune:3.17.4'], maxChars: 1800 }
  - name: cargo fetch counts crates
    call: { command: cargo fetch, output: ./fixtures/cargo-fetch.txt }
    settings: { min_chars: 0 }
    expect: { rule: cargo-fetch, keeps: [Locking 39 packages], drops: [zephyr], maxChars: 400 }
  - name: cargo install keeps what it installed
    call: { command: cargo install anchor, output: ./fixtures/cargo-install.txt }
    settings: { min_chars: 0 }
    expect: { rule: cargo-fetch, keeps: ['Installed package `anchor v1.9.1`'], drops: [Compiling] }
  - name: go mod tidy keeps the package that it could not find
    call: { command: go mod tidy, exitCode: 1, output: ./fixtures/go-mod-tidy.failed.txt }
    expect: { rule: go-mod, keeps: [cannot find module providing package example.com/kits/missing], drops: ['go: downloading'], maxChars: 1200 }
  - name: go get lists the versions that it added
    call: { command: go get ./..., output: ./fixtures/go-get.txt }
    expect: { rule: go-mod, keeps: ['example.com/kits/zephyr:v1.5.5'], maxChars: 1600 }
