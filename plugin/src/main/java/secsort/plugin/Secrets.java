package secsort.plugin;

import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.ConfigRedactor;
import org.apache.hadoop.mapred.JobConf;

/**
 * Keeps the settings that Hadoop calls sensitive from the executables, and so from the user's
 * command.
 */
final class Secrets {
  /** Streaming puts each setting into the environment, and then these variables over them. */
  private static final String VARIABLES = "stream.addenvironment";

  /** Hadoop puts another setting's value in the place of this. */
  private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^}]+)}");

  private Secrets() {}

  /** The variable in which Streaming passes on that setting. */
  private static String variableOf(String setting) {
    return setting.replaceAll("[^A-Za-z0-9]", "_");
  }

  /** Call it before the job is submitted. */
  static void withhold(JobConf job) {
    ConfigRedactor redactor = new ConfigRedactor(job);
    Predicate<String> isSecret = name -> !redactor.redact(name, "").isEmpty();
    StringBuilder variables = new StringBuilder(job.get(VARIABLES, ""));
    for (Map.Entry<String, String> setting : job) {
      boolean holdsSecret = isSecret.test(setting.getKey());
      for (Matcher other = REFERENCE.matcher(setting.getValue()); other.find(); ) {
        holdsSecret |= isSecret.test(other.group(1));
      }
      if (holdsSecret) {
        variables.append(' ').append(variableOf(setting.getKey())).append('=');
      }
    }
    job.set(VARIABLES, variables.toString());
  }
}
