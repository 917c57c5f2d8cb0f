import java.util.concurrent.atomic.AtomicLong;
import javassist.ClassPool;
import javassist.CtClass;

/** Notes the largest reducer's input, as the local runner reports only a whole job's counters. */
public final class ReducerWatch {
  private ReducerWatch() {}

  private static final AtomicLong LARGEST = new AtomicLong();

  /** Must be called before Task is loaded. */
  static void install() throws Exception {
    CtClass type = ClassPool.getDefault().get("org.apache.hadoop.mapred.Task");
    type.getDeclaredMethod("done").insertBefore("if (!isMapTask()) ReducerWatch.note("
        + "getCounters().findCounter(\"org.apache.hadoop.mapreduce.TaskCounter\", \"REDUCE_INPUT_RECORDS\").getValue());");
    type.toClass();
  }

  public static void note(long rows) {
    LARGEST.accumulateAndGet(rows, Math::max);
  }

  /** Returns the largest input since the last call. */
  static long take() {
    return LARGEST.getAndSet(0);
  }
}
