"""Rates a list of puzzles on Spark: spark-submit rate.py INPUT OUTPUT_FOLDER"""

import os
import shlex
import sys

from pyspark import SparkContext

# Exit code 1 says that a puzzle is not unique, and 2 that a line is bad or the partition is blank.
# The lines say as much, so only a crash or a missing program fails the job.
RATE = "ninebit rate --from line --threads 1; test $? -le 2"

source, destination = sys.argv[1:]
# Spark gives a piped command no environment of its own.
environment = {"PATH": os.environ["PATH"]}
with SparkContext(appName="ninebit rate") as spark:
    lines = spark.textFile(source, minPartitions=4 * spark.defaultParallelism)
    ratings = lines.pipe(f"sh -c {shlex.quote(RATE)}", environment, checkCode=True)
    ratings.saveAsTextFile(destination)
    # A mistyped flag exits 2 as well, and must not pass for a blank partition.
    puzzles = lines.filter(lambda line: line.startswith(tuple(".0123456789"))).count()
    answers = spark.textFile(destination).count()
    if answers < puzzles:
        sys.exit(f"only {answers} lines for {puzzles} puzzles; see the workers' logs")
