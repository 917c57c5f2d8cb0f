import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import javassist.ClassPool;
import javassist.CtClass;
import javassist.CtMethod;
import javassist.CtNewMethod;
import org.apache.hadoop.fs.Path;

/**
 * Spares Hadoop's Configuration its XML, which is a third of a small job's cost. The default files
 * are parsed once, and a job's settings pass to the local runner in memory. No class of Hive is touched.
 */
public final class QuickConfiguration {
  private QuickConfiguration() {}

  private static final String MARK = "in memory: ";
  private static final Map<String, Properties> DEFAULTS = new ConcurrentHashMap<>();
  private static final Properties[] RECENT_JOBS = new Properties[64];
  private static final AtomicInteger NEXT_JOB = new AtomicInteger();

  /** Hive 4 asks where each setting came from, and sends Tez only those that are no defaults. */
  private static final String NOTE_SOURCES = "String[] name = new String[] {$2.getName()};"
      + "for (java.util.Iterator keys = known.keySet().iterator(); keys.hasNext(); )"
      + "  putIntoUpdatingResource((String) keys.next(), name);";

  private static boolean hasMethod(CtClass type, String name) {
    return Arrays.stream(type.getDeclaredMethods()).anyMatch(method -> method.getName().equals(name));
  }

  /** Must be called before Configuration is loaded. */
  static void install() throws Exception {
    CtClass type = ClassPool.getDefault().get("org.apache.hadoop.conf.Configuration");
    type.getMethod("writeXml", "(Ljava/io/OutputStream;)V").insertBefore(
        "if ($1 instanceof org.apache.hadoop.fs.FSDataOutputStream) {"
        + "  QuickConfiguration.writeJob(getProps(), $1); return; }");
    CtMethod parse = type.getDeclaredMethod("loadResource");
    CtMethod load = CtNewMethod.copy(parse, "parseResource", type, null);
    type.addMethod(load);
    parse.setBody("{"
        + "Object source = $2.getResource();"
        + "java.util.Properties known = QuickConfiguration.recall(source);"
        + "if (known == null) {"
        + "  if (!(source instanceof String)) return parseResource($$);"
        + "  known = new java.util.Properties();"
        + "  parseResource(known, $2, $3);"
        + "  QuickConfiguration.remember((String) source, known);"
        + "}"
        + "$1.putAll(known);"
        + (hasMethod(type, "putIntoUpdatingResource") ? NOTE_SOURCES : "")
        + "return null; }");
    type.addMethod(CtNewMethod.make(
        "public void putAll(java.util.Map settings) { getOverlay().putAll(settings); getProps().putAll(settings); }", type));
    type.toClass();
  }

  public static void writeJob(Properties settings, OutputStream file) throws IOException {
    Properties copy = (Properties) settings.clone();
    // The XML reader drops empty values.
    copy.values().removeIf(""::equals);
    int slot = NEXT_JOB.getAndIncrement() % RECENT_JOBS.length;
    RECENT_JOBS[slot] = copy;
    file.write((MARK + slot).getBytes(StandardCharsets.UTF_8));
  }

  public static void remember(String name, Properties settings) {
    DEFAULTS.put(name, settings);
  }

  public static Properties recall(Object source) throws IOException {
    if (source instanceof String) {
      return DEFAULTS.get(source);
    }
    if (source instanceof Path) {
      java.nio.file.Path file = Paths.get(((Path) source).toUri().getPath());
      String text = Files.exists(file) ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8) : "";
      if (text.startsWith(MARK)) {
        return RECENT_JOBS[Integer.parseInt(text.substring(MARK.length()))];
      }
    }
    return null;
  }
}
