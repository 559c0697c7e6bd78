"""Generates puzzles on Spark: spark-submit generate.py SEED SHARDS SHARD_SIZE OUTPUT_FOLDER"""

import sys

from pyspark import SparkContext

seed, shards, size = map(int, sys.argv[1:4])
with SparkContext(appName="ninebit generate") as spark:
    skips = spark.parallelize(range(0, shards * size, size), shards)
    generate = f"xargs -n 1 ninebit generate --threads 1 --seed {seed} -n {size} --skip"
    skips.pipe(generate, checkCode=True).saveAsTextFile(sys.argv[4])
