"""Rates a list of puzzles on Spark: spark-submit rate.py INPUT OUTPUT_FOLDER"""

import sys

from pyspark import SparkContext

source, destination = sys.argv[1:]
with SparkContext(appName="ninebit rate") as spark:
    puzzles = spark.textFile(source, minPartitions=4 * spark.defaultParallelism)
    # Exit code 1 only says that a puzzle is not unique, and its line says so too.
    rate = "sh -c 'ninebit rate --threads 1; test $? -le 1'"
    puzzles.pipe(rate, checkCode=True).saveAsTextFile(destination)
