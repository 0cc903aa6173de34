# Captured from `dotnet build` of the .NET SDK 10.0. Not run: dotnet test, dotnet publish, msbuild.
version: 1
rules:
  - id: dotnet
    description: Groups warnings by code, and drops restored projects and passed tests.
    tool: Bash
    command: [dotnet build, dotnet test, dotnet publish, dotnet msbuild, msbuild]
    action: digest
    steps:
      - clean
      - drop: { lines: '^ +(?:Determining projects to restore|Restored \S+ \(in )', as: restore lines }
      - drop: { lines: '^  Passed \S.* \[(?:< )?\d+ m?s\]$', as: passed tests }
      - group: { lines: '^ *(?<file>[^\s(]+)\((?<line>\d+),\d+\): warning (?<key>[A-Za-z]+\d+): ', places: 600 }
      - general
tests:
  - name: dotnet build keeps the error among warnings that it prints twice
    call: { command: dotnet build, exitCode: 1, output: ./fixtures/dotnet-build.failed.txt }
    expect:
      rule: dotnet
      keeps: ["error CS0103: The name 'journal'", CS0168, CS8618, Build FAILED, 16 Warning(s)]
      maxChars: 1600
  - name: dotnet test keeps the failure among passed tests (text written in its format, not captured)
    call:
      command: dotnet test --logger "console;verbosity=normal"
      exitCode: 1
      output: |2
          Passed Shop.Tests.CartTests.AcceptsAnEmptyList [4 ms]
          Passed Shop.Tests.CartTests.RoundsToCents [< 1 ms]
          Passed Shop.Tests.CartTests.KeepsTheOrderOfItems [< 1 ms]
          Failed Shop.Tests.LedgerTests.SettlesTheMonth [12 ms]
          Error Message:
           Assert.Equal() Failure: Values differ
        Expected: 200
        Actual:   196
          Stack Trace:
             at Shop.Tests.LedgerTests.SettlesTheMonth() in /home/dev/app/LedgerTests.cs:line 14
          Passed Shop.Tests.TaxTests.AcceptsAnEmptyList [< 1 ms]
          Passed Shop.Tests.TaxTests.RoundsToCents [< 1 ms]
          Passed Shop.Tests.TaxTests.KeepsTheOrderOfItems [1 ms]

        Test Run Failed.
        Total tests: 7
             Passed: 6
             Failed: 1
    settings: { min_chars: 0 }
    expect: { rule: dotnet, keeps: ['Actual:   196', 'LedgerTests.cs:line 14', 'Passed: 6', 'Failed: 1'], drops: [RoundsToCents] }
