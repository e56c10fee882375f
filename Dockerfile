FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/puzzleday \
    && /opt/puzzleday/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
# The font of Chinese PDFs, and what it takes to draw a club's name in Arabic or Hebrew.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-wqy-microhei fonts-dejavu-core libfribidi0 \
    && rm -rf /var/lib/apt/lists/*
# A new volume takes the owner of the folder that it covers.
RUN useradd --uid 10001 --no-create-home puzzleday && install -d -o puzzleday /data /data/backups
COPY --from=build /opt/puzzleday /opt/puzzleday
ENV PATH=/opt/puzzleday/bin:$PATH PUZZLEDAY_HOST=0.0.0.0 PUZZLEDAY_DATA_DIR=/data
USER puzzleday
WORKDIR /data
EXPOSE 8000
ENTRYPOINT ["puzzleday"]
CMD ["serve"]
