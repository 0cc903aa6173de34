# Captured from GCC 12.2, Clang and clang-tidy 14, GNU Make 4.3, CMake 3.25, Ninja 1.13, Meson 1.12 and Cppcheck 2.10.
# This file sorts after the test runners, so that `make test` gets the filter of the runner inside.
version: 1
rules:
  - id: c-build
    description: Drops progress and notes from system headers, groups warnings by flag, and keeps errors with their source.
    tool: Bash
    command: [gcc, g++, cc, c++, clang, clang++, gcc-*, g++-*, clang-tidy, run-clang-tidy, cppcheck, cmake, ninja, meson compile]
    orOutput: '^(?:\S+\.(?:c|cc|cpp|cxx|h|hpp):\d+:\d+: (?:fatal error|error|warning): |\[ *\d+%\] Building C|(?:cc|gcc|g\+\+|clang\+*) .* -c )'
    action: digest
    steps:
      - clean
      - group:
          lines: '^(?<file>[^\s:]+):(?<line>\d+):\d+: (?:warning|style|performance|portability): .*\[(?<key>[\w.,=+-]+)\]$'
          until: '^(?! |[^\s:]+:\d+:\d+: note: )'
          places: 600
      - drop:
          lines:
            - '^\[(?: *\d+%|\d+/\d+)\] (?:Building|Compiling|Linking|Generating|Built target) '
            - '^g?make(?:\[\d+\])?: (?:Leaving directory|Nothing to be done)'
            - '^(?:Checking \S+ ?\.\.\.|\d+/\d+ files checked \d+% done|\d+ warnings? generated\.)$'
          as: progress lines
      # The first command stays, to show the flags.
      - drop: { lines: '^(?:\S*/)?(?:cc|c\+\+|gcc|g\+\+|clang\+*) .* -c ', examples: 1, as: compiler commands }
      - drop:
          lines: '^-- (?:Detecting |Check for working |Looking for |Performing Test |Check size of |Installing: |Up-to-date: )'
          unless: '(?:not found|[Ff]ailed|broken)$'
          as: CMake steps
      - drop:
          lines: '^/(?:usr|opt|Library|Applications)/\S+:(?: +(?:note: |required from |In instantiation of |In substitution of ))'
          indented: true
          unless: 'note: +no known conversion'
          as: lines of notes in system headers
      - drop: { lines: '^(?:In file included| +) from /(?:usr|opt|Library|Applications)/', as: lines of notes in system headers }
      - drop: { lines: '^\S+: In (?:member )?function ', as: function headings }
      - general
tests:
  - name: g++ keeps each error of a template flood and the user's line that led to it
    call: { command: g++ -c tpl.cpp, exitCode: 1, output: ./fixtures/gcc.template.txt }
    expect:
      rule: c-build
      keeps: ['tpl.cpp:8:34: error: no matching function', 'tpl.cpp:7:12:   required from here', no match for ‘operator<’]
      drops: [__final_insertion_sort]
      maxChars: 3500
  - name: clang keeps the error among warnings
    call: { command: clang -Wall -fsyntax-only src/cart.c, exitCode: 1, output: ./fixtures/clang.failed.txt }
    expect: { rule: c-build, keeps: ["undeclared identifier 'journal'", -Wsign-compare, 'src/tax_model.c:2'], drops: [spare_tax] }
  - name: make is recognised by its compiler and keeps the error in the middle
    call: { command: make -k, exitCode: 2, output: ./fixtures/make.failed.txt }
    expect:
      rule: c-build
      keeps: ['src/ledger_store.c:3:12: error: ‘journal’ undeclared', -Wunused-variable, 'src/tax_model.c:3', Error 1]
      drops: [tax_view.o]
      maxChars: 1600
  - name: make keeps an error that no pattern knows
    call:
      command: make
      exitCode: 2
      output: |
        cc -O2 -Wall -Iinclude -c -o src/cart.o src/cart.c
        cc -O2 -Wall -Iinclude -c -o src/coupon.o src/coupon.c
        tables.def is older than its schema
        cc -O2 -Wall -Iinclude -c -o src/order.o src/order.c
        cc -O2 -Wall -Iinclude -c -o src/tax.o src/tax.c
    settings: { min_chars: 0 }
    expect: { rule: c-build, keeps: [tables.def is older than its schema] }
  - name: cmake keeps what was not found and the error
    call: { command: cmake -S . -B build, exitCode: 1, output: ./fixtures/cmake.configure.txt }
    settings: { min_chars: 0 }
    expect: { rule: c-build, keeps: [windows.h - not found, 'CMakeLists.txt:9', LedgerlibConfig.cmake, Configuring incomplete], drops: [stdlib.h] }
  - name: cmake --build keeps the error in the middle
    call: { command: cmake --build build -- -k, exitCode: 2, output: ./fixtures/cmake.build.txt }
    expect: { rule: c-build, keeps: [‘journal’ undeclared, return journal + count, Error 2], drops: [tax_view.c.o] }
  - name: ninja keeps the failed step
    call: { command: ninja -C build -k 0, exitCode: 1, output: ./fixtures/ninja.failed.txt }
    expect: { rule: c-build, keeps: ['FAILED: ', -DBROKEN, ‘journal’ undeclared, build stopped], drops: [tax_view.c.o] }
  - name: meson compile keeps the failed step
    call: { command: meson compile -C build, exitCode: 1, output: ./fixtures/meson.compile.txt }
    expect: { rule: c-build, keeps: [‘journal’ undeclared, build stopped], drops: [cart_view.c.o] }
  - name: cppcheck keeps the error among matters of style
    call: { command: cppcheck --enable=style lint, exitCode: 1, output: ./fixtures/cppcheck.failed.txt }
    expect: { rule: c-build, keeps: ['lint/ledger.c:16:13: error: Null pointer', unreadVariable, 'lint/tax.c:4,10'], drops: [files checked] }
  - name: clang-tidy keeps each check
    call: { command: clang-tidy lint/cart.c lint/ledger.c, exitCode: 0, output: ./fixtures/clang-tidy.warned.txt }
    expect: { rule: c-build, keeps: [insecureAPI.strcpy, core.NullDereference, 'lint/ledger.c:5,11'] }
