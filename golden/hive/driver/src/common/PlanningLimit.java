import java.util.Timer;
import java.util.TimerTask;

/** Stops the calling thread unless it is closed in time. Hive's optimizer can loop for ever, and heeds no interrupt. */
final class PlanningLimit implements AutoCloseable {
  private static final Timer TIMER = new Timer(true);
  private final TimerTask stop;
  private volatile boolean passed;

  @SuppressWarnings({"deprecation", "removal"})
  PlanningLimit(int seconds) {
    Thread planner = Thread.currentThread();
    stop = new TimerTask() {
      @Override
      public void run() {
        passed = true;
        planner.stop();
      }
    };
    TIMER.schedule(stop, seconds * 1000L);
  }

  boolean passed() {
    return passed;
  }

  @Override
  public void close() {
    stop.cancel();
  }
}
