import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileLock;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import org.apache.maven.eventspy.AbstractEventSpy;
import org.apache.maven.execution.ExecutionEvent;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Writes a line of JSON for each goal that compiles or runs tests, and copies the reports that the goal wrote. */
public class TldrxSpy extends AbstractEventSpy {
  private final Map<File, Long> modified = new HashMap<>();
  private File events;
  /** The simple names of the classes to run, or null for all. */
  private List<String> wanted;
  private OutputStream log;
  private FileLock lock;

  @Override
  public synchronized void onEvent(Object any) throws Exception {
    if (!(any instanceof ExecutionEvent)) return;
    ExecutionEvent event = (ExecutionEvent) any;
    String type = event.getType().name();
    if (type.equals("SessionStarted")) start(event);
    if (log == null) return;
    if (type.equals("SessionEnded")) write("event", "end", "time", "" + System.currentTimeMillis());
    if (type.equals("ProjectSkipped")) write("event", "unreached", "module", event.getProject().getBasedir(), "sources", sourcesOf(event.getProject()));
    if (type.equals("ProjectFailed")) write("event", "failed", "module", event.getProject().getBasedir(), "message", messageOf(event.getException()));
    if (type.startsWith("Mojo") && !type.equals("MojoSkipped")) onGoal(event, type.equals("MojoStarted"));
  }

  private void start(ExecutionEvent event) throws Exception {
    File folder = new File(TldrxSpy.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    events = new File(folder.getParentFile(), "events");
    MavenProject top = event.getSession().getTopLevelProject();
    if (top == null || top.getBasedir() == null) return;
    File only = new File(folder, "only.txt");
    // A sample project that the build runs is left whole.
    if (only.exists() && isOutermost(folder)) wanted = Files.readAllLines(only.toPath());
    log = new FileOutputStream(File.createTempFile("run", ".jsonl", events));
    write("event", "start", "module", top.getBasedir(), "time", "" + System.currentTimeMillis());
  }

  private boolean isOutermost(File folder) throws IOException {
    lock = new FileOutputStream(new File(folder, "lock")).getChannel().tryLock();
    return lock != null;
  }

  /** Adds to the goal's excludes, since -Dtest would also run what they leave out. */
  private void narrow(Xpp3Dom settings, File classes, Properties... properties) {
    for (Properties given : properties) {
      if (given.containsKey("surefire.includes") || given.containsKey("surefire.excludes")) return;
    }
    // With these, a class may be run by a suite of another name.
    if (settings == null || hasItems(settings.getChild("includes")) || hasItems(settings.getChild("suiteXmlFiles"))) return;
    Xpp3Dom excludes = childOf(settings, "excludes");
    if (excludes.getValue() != null && !excludes.getValue().equals("${surefire.excludes}")) return;
    // The default, which any exclude replaces.
    if (!hasItems(excludes)) add(excludes, "exclude").setValue("**/*$*");
    excludes.setValue(null);
    // Surefire refuses a negation in a pattern, so the others are listed.
    add(excludes, "exclude").setValue("%regex[(" + String.join("|", unwantedIn(classes, "", new TreeSet<>())) + ")[.$].*]");
    childOf(settings, "failIfNoTests").setValue("false");
  }

  private Set<String> unwantedIn(File folder, String path, Set<String> found) {
    for (File file : folder.isDirectory() ? folder.listFiles() : new File[0]) {
      String name = file.getName().replaceFirst("[.$].*", "");
      if (!file.getName().matches("[\\w$]+(\\.class)?") || Files.isSymbolicLink(file.toPath())) continue;
      if (file.isDirectory()) unwantedIn(file, path + name + "/", found);
      else if (!wanted.contains(name)) found.add(path + name);
    }
    return found;
  }

  private static boolean hasItems(Xpp3Dom list) {
    return list != null && list.getChildCount() > 0;
  }

  private static Xpp3Dom childOf(Xpp3Dom parent, String name) {
    return parent.getChild(name) == null ? add(parent, name) : parent.getChild(name);
  }

  private static Xpp3Dom add(Xpp3Dom parent, String name) {
    Xpp3Dom child = new Xpp3Dom(name);
    parent.addChild(child);
    return child;
  }

  private void onGoal(ExecutionEvent event, boolean isStart) throws IOException {
    MavenProject project = event.getProject();
    MojoExecution mojo = event.getMojoExecution();
    String goal = mojo.getArtifactId() + ":" + mojo.getGoal();
    String failure = messageOf(event.getException());
    boolean isSurefire = goal.equals("maven-surefire-plugin:test");
    if (!isSurefire && !goal.equals("maven-failsafe-plugin:integration-test")) {
      if (failure != null) write("event", "failed", "module", project.getBasedir(), "goal", goal, "message", failure);
      return;
    }
    // Failsafe's verify has a failIfNoTests of its own, so only Surefire is narrowed.
    if (isStart && isSurefire && wanted != null) narrow(mojo.getConfiguration(), new File(project.getBuild().getTestOutputDirectory()), project.getProperties(), event.getSession().getUserProperties(), event.getSession().getSystemProperties());
    List<String> copies = new ArrayList<>();
    File[] reports = reportsFolder(project, mojo, isSurefire ? "surefire-reports" : "failsafe-reports").listFiles();
    if (reports == null) reports = new File[0];
    Arrays.sort(reports);
    for (File report : reports) {
      if (!report.getName().startsWith("TEST-") || !report.getName().endsWith(".xml")) continue;
      Long before = modified.put(report, report.lastModified());
      if (isStart || (before != null && before == report.lastModified())) continue;
      File copy = new File(Files.createTempDirectory(events.toPath(), "report").toFile(), report.getName());
      Files.copy(report.toPath(), copy.toPath(), LinkOption.NOFOLLOW_LINKS);
      copies.add(copy.getParentFile().getName() + "/" + copy.getName());
    }
    write("event", isStart ? "testing" : "tested", "module", project.getBasedir(), "sources", sourcesOf(project), "reports", String.join("\n", copies), "message", failure);
  }

  private static File reportsFolder(MavenProject project, MojoExecution mojo, String usual) {
    Xpp3Dom setting = mojo.getConfiguration() == null ? null : mojo.getConfiguration().getChild("reportsDirectory");
    if (setting == null || setting.getValue() == null) return new File(project.getBuild().getDirectory(), usual);
    return project.getBasedir().toPath().resolve(setting.getValue().replace("${project.build.directory}", project.getBuild().getDirectory())).toFile();
  }

  private static String sourcesOf(MavenProject project) {
    return String.join("\n", project.getTestCompileSourceRoots());
  }

  private static String messageOf(Throwable failure) {
    return failure == null ? null : String.valueOf(failure.getMessage());
  }

  private void write(Object... namesAndValues) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int index = 0; index < namesAndValues.length; index += 2) {
      if (namesAndValues[index + 1] == null) continue;
      line.append(index == 0 ? "{\"" : ",\"").append(namesAndValues[index]).append("\":\"");
      for (char each : namesAndValues[index + 1].toString().toCharArray()) {
        if (each < ' ' || each == '"' || each == '\\') line.append(String.format("\\u%04x", (int) each));
        else line.append(each);
      }
      line.append('"');
    }
    log.write(line.append("}\n").toString().getBytes(StandardCharsets.UTF_8));
  }
}
