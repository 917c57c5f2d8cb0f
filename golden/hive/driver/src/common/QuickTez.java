import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import javassist.ClassPool;
import javassist.CtClass;
import javassist.CtMethod;

/**
 * Spares Tez's local mode what is most of a small query's cost: settings pass to the tasks in memory,
 * and Hive's jar, which is on the class path, is not copied for each query. No class of Hive is touched.
 */
public final class QuickTez {
  private QuickTez() {}

  private static final Map<String, Map<String, String>> PAYLOADS = new ConcurrentHashMap<>();
  private static final AtomicInteger NEXT = new AtomicInteger();

  /** Must be called after QuickConfiguration.install, and before Tez is loaded. Hive 2.3 has no Tez. */
  static void install() throws Exception {
    CtClass utils = ClassPool.getDefault().getOrNull("org.apache.tez.common.TezUtils");
    if (utils == null) {
      return;
    }
    String bytes = "com.google.protobuf.ByteString";
    String configuration = "org.apache.hadoop.conf.Configuration";
    utils.getDeclaredMethod("createByteStringFromConf").setBody("return " + bytes + ".copyFrom(QuickTez.store($1));");
    utils.getDeclaredMethod("addToConfFromByteString").setBody("$1.putAll(QuickTez.recall($2.toByteArray()));");
    utils.getDeclaredMethod("createConfFromByteString").setBody("{" + configuration + " c = new " + configuration + "(false);"
        + "addToConfFromByteString(c, $1); return c; }");
    utils.getDeclaredMethod("createConfFromBaseConfAndPayload").setBody("{"
        + configuration + " c = new " + configuration + "($1.getContainerConfiguration());"
        + "addToConfFromByteString(c, " + bytes + ".copyFrom($1.getUserPayload().getPayload())); return c; }");
    utils.toClass();

    CtClass cache = ClassPool.getDefault().get("org.apache.tez.dag.app.launcher.TezLocalCacheManager");
    for (CtMethod method : new CtMethod[] {cache.getDeclaredMethod("localize"), cache.getDeclaredMethod("cleanup")}) {
      method.setBody("{}");
    }
    cache.toClass();
  }

  public static byte[] store(Iterable<Map.Entry<String, String>> settings) {
    Map<String, String> copy = new HashMap<>();
    settings.forEach(setting -> copy.put(setting.getKey(), setting.getValue()));
    String id = Integer.toString(NEXT.getAndIncrement());
    PAYLOADS.put(id, copy);
    return id.getBytes(StandardCharsets.UTF_8);
  }

  public static Map<String, String> recall(byte[] id) {
    return PAYLOADS.get(new String(id, StandardCharsets.UTF_8));
  }

  /** A statement's settings are of no use once it has run. */
  static void forget() {
    PAYLOADS.clear();
  }
}
