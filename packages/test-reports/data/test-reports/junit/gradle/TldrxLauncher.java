import java.io.File;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * No variable gives Gradle an init script. Its start scripts put GRADLE_OPTS before their own main class, so this class,
 * named there, gets the rest of the line. It starts that line again with the script.
 */
public class TldrxLauncher {
  public static void main(String[] rest) throws Exception {
    File folder = new File(TldrxLauncher.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    List<String> line = new ArrayList<>();
    line.add(System.getProperty("java.home") + "/bin/java");
    line.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    line.addAll(Arrays.asList(rest));
    line.add("--init-script");
    line.add(new File(folder, "tldrx.gradle").getPath());
    ProcessBuilder gradle = new ProcessBuilder(line).inheritIO();
    // A Gradle that the build's own tests start is left alone.
    gradle.environment().computeIfPresent("GRADLE_OPTS", (name, options) -> options.replaceFirst(" ?-cp \"[^\"]*\" TldrxLauncher", ""));
    System.exit(gradle.start().waitFor());
  }
}
