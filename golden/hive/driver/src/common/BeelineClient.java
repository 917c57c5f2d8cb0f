/** Only Hive 2.3 has Beeline on its class path, and its own file of this name. Session.runAsServer gives the rows that Beeline would print. */
final class BeelineClient {
  private BeelineClient() {}

  static String run(String[] args) {
    throw new UnsupportedOperationException("Beeline runs only on Hive 2.3");
  }
}
