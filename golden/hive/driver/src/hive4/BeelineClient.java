/** The class path of Hive 4 has no Beeline. Session.runAsServer gives the rows that it would print. */
final class BeelineClient {
  private BeelineClient() {}

  static String run(String[] args) {
    throw new UnsupportedOperationException("Beeline runs only on Hive 2.3");
  }
}
