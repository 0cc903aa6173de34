# Captured from javac 17, Maven 3.8 with Surefire 2.22, and Gradle 9.3.
version: 1
rules:
  - id: maven
    description: Drops downloads, plugin chatter, passed test classes and framework frames.
    tool: Bash
    command: [mvn, mvnw]
    orOutput: '^\[INFO\] Scanning for projects\.\.\.$'
    action: digest
    steps:
      - clean
      - drop: { lines: '^(?:\[INFO\] )?(?:Download(?:ing|ed) from |Progress \(\d)', as: download lines }
      - drop: { lines: '^\[INFO\] Tests run: \d+, Failures: 0, Errors: 0, Skipped: 0, Time', as: passed test classes }
      - drop:
          lines:
            - '^\[(?:INFO|ERROR|WARNING)\]$'
            - '^\[INFO\] +(?:---|Scanning for|skip non existing|Changes detected|Recompiling|Nothing to compile|Compiling \d|Copying \d|Using |T E S T S|Running [\w.$]+$|Finished at)'
            - '^\[ERROR\] (?:-> \[Help|\[Help \d|To see the full stack|Re-run Maven|For more information about|Please refer to dump)'
          as: lines of progress and hints
      - drop: &frames
          lines: '^\s+at (?:app//)?(?:java\.base/|jdk\.internal\.|sun\.reflect\.|org\.(?:junit|testng|gradle|apache\.maven)\.)'
          as: framework frames
      - general
  - id: gradle
    description: Drops tasks that did not fail, passed tests, framework frames and standing advice.
    tool: Bash
    command: [gradle, gradlew]
    orOutput: '^\d+ actionable tasks?: '
    action: digest
    steps:
      - clean
      - drop: { lines: '^> Task :\S+(?: (?:UP-TO-DATE|NO-SOURCE|SKIPPED|FROM-CACHE))?$', as: tasks }
      - drop: { lines: '^[^\s>][^>]* > .* PASSED$', as: passed tests }
      - drop: { lines: '^Welcome to Gradle ', through: '^For more details see ', as: lines of notices }
      - drop:
          lines: "^(?:To honour the JVM settings|Daemon will be stopped|Starting a Gradle Daemon|You can use '--warning-mode|For more on this, please|\\[Incubating\\] Problems|\\* Try:$|> (?:Run with --|Get more help at))"
          as: lines of notices
      - drop: *frames
      - general
tests:
  - name: mvn test keeps both failures, the user's frames and the totals
    call: { command: ./mvnw -B test, exitCode: 1, output: ./fixtures/mvn.test.txt }
    expect:
      rule: maven
      keeps: ['expected:<200> but was:<196>', balance so far 196, 'Order.java:3', 'Tests run: 58, Failures: 1, Errors: 1', BUILD FAILURE]
      drops: [ParentRunner, RefundTest, Re-run Maven]
      maxChars: 2300
  - name: mvn compile keeps each distinct error
    call: { command: mvn compile, exitCode: 1, output: ./fixtures/mvn.compile.txt }
    expect: { rule: maven, keeps: [method priceOf(int), variable journal, 'Ledger.java:[6,26] incompatible types', BUILD FAILURE] }
  - name: gradle keeps both failures and what they printed
    call: { command: ./gradlew build, exitCode: 1, output: ./fixtures/gradle.test.txt }
    expect:
      rule: gradle
      keeps: ['expected:<200> but was:<196>', balance so far 196, 'Order.java:3', '58 tests completed, 2 failed', BUILD FAILED]
      drops: [testRoundsToCents, Welcome to Gradle, NO-SOURCE]
      maxChars: 1300
  - name: javac keeps each distinct error among warnings
    call: { command: javac -Xlint:all -d out Cart.java, exitCode: 1, output: ./fixtures/javac.failed.txt }
    expect:
      rule: long-output
      keeps: [method priceOf(int), variable journal, 'Ledger.java:6: error: incompatible types', '[rawtypes]', 10 errors]
      maxChars: 3200
