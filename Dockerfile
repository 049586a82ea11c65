FROM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /queens ./cmd/queens

FROM alpine:3.22
RUN adduser -D -H -u 10001 queens
COPY --from=build /queens /usr/local/bin/queens
USER 10001
ENTRYPOINT ["queens"]
CMD ["worker"]
