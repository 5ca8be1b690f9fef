package dev.tickhost.cli.manual;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tickhost.cli.fleet.SharedUp;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(SharedUp.Resolver.class)
class ShellSamplesTest {
    private static Terminal terminal;

    @BeforeAll
    static void open(@TempDir Path folder, SharedUp up) throws IOException {
        terminal = new Terminal(folder, up);
    }

    @AfterAll
    static void close() throws IOException {
        terminal.close();
    }

    @TestFactory
    Stream<DynamicTest> aReaderCanFollowEachPageInTurn(SharedUp up) {
        return Page.all().stream()
                .map(page -> dynamicTest(page.name(), () -> {
                    terminal.follow(page);
                    up.stopMatches();
                }));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sh      | tickhost simulate examples/skirmish --bots 3                  | --bots
            sh      | tickhost up --folder data                                     | --folder
            sh      | tickhost runner                                               | TICKHOST_API_URL
            sh      | tickhost check examples/skirmish # exits with 1               | It builds cleanly
            sh      | tickhost verify absent --watch --quiet # until Ctrl-C         | Unknown option
            sh      | curl -sS --fail-with-body http://127.0.0.1:8080/api/v1/tokens | 401
            sh      | kubectl apply -k deploy/absent                                | deploy/absent
            console | $ tickhost check examples/skirmish                            | > It builds cleanly
            """)
    void aWrongSampleFailsWithItsPlace(String language, String text, String cause) {
        Page page = Page.of("wrong.md", "```" + language + "\n" + text + "\n```\n");

        assertThatThrownBy(() -> terminal.follow(page)).hasMessageContainingAll("wrong.md:1", cause);
    }

    @Test
    void bashCompletesCommandsAndOptions() throws IOException, InterruptedException {
        terminal.follow(Page.of("completion.md", """
                ```console
                $ set +eu; source <(tickhost completion)
                $ COMP_LINE='tickhost simu' COMP_WORDS=(tickhost simu) COMP_CWORD=1; _complete_tickhost; echo "${COMPREPLY[@]}"
                simulate
                $ COMP_LINE='tickhost stress --in' COMP_WORDS=(tickhost stress --in) COMP_CWORD=2; _complete_tickhost; echo "${COMPREPLY[@]}"
                --inputs
                ```
                """));
    }
}
