import javassist.ClassPool;
import javassist.CtClass;
import javassist.CtField;
import javassist.CtMethod;

/** Calcite compiles the same generated classes for every statement, a fifth of its cost. This keeps them. */
final class QuickCalcite {
  private QuickCalcite() {}

  static void install() throws Exception {
    CtClass type = ClassPool.getDefault().get("org.apache.calcite.rel.metadata.JaninoRelMetadataProvider");
    type.addField(CtField.make("static java.util.Map bySource = new java.util.concurrent.ConcurrentHashMap();", type));
    CtMethod compile = type.getDeclaredMethod("compile");
    compile.insertAfter("bySource.put($2, ((Object) $_).getClass());");
    compile.insertBefore("Class known = (Class) bySource.get($2);"
        + "if (known != null) return ($r) known.getDeclaredConstructors()[0].newInstance($4.toArray());");
    type.toClass();
  }
}
