package secsort.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The script at the start of each executable. */
class StubIT {
  /** The JVM says nothing of a method that was renamed. It only gets slower. */
  @ParameterizedTest
  @ValueSource(strings = {"bin/mapper", "bin/reducer"})
  void theMethodsNamedToTheJitExist(String executable) throws Exception {
    Matcher stages =
        Pattern.compile("stages='([^']+)'")
            .matcher(Files.readString(Command.ROOT.resolve(executable), ISO_8859_1));
    assertThat(stages.find()).isTrue();

    for (String stage : stages.group(1).strip().split("\\s+")) {
      String[] names = stage.split("::");
      assertThat(Class.forName("secsort." + names[0]).getDeclaredMethods())
          .extracting(Method::getName)
          .contains(names[1]);
    }
  }
}
