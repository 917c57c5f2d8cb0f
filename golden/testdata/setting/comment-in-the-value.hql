hive.exec.parallel= /* for now */ false;
hive.exec.parallel=false /* for now */;
