"""Rates a list of puzzles on Spark: spark-submit rate.py INPUT OUTPUT_FOLDER"""

import os
import shlex
import sys

from pyspark import SparkContext

# A partition may be empty. Exit code 1 only says that a puzzle is not unique, as its line does.
RATE = """
read -r first || exit 0
{ printf '%s\\n' "$first"; cat; } | ninebit rate --threads 1
test $? -le 1
"""

source, destination = sys.argv[1:]
# Spark gives a piped command no environment of its own.
environment = {"PATH": os.environ["PATH"]}
with SparkContext(appName="ninebit rate") as spark:
    puzzles = spark.textFile(source, minPartitions=4 * spark.defaultParallelism)
    ratings = puzzles.pipe(f"sh -c {shlex.quote(RATE)}", environment, checkCode=True)
    ratings.saveAsTextFile(destination)
